import { type Edit, type Faulty, fault } from "../../judging/record.ts";

const BOX = "in-place";
const notSubtracted: Edit = ["largest - 1", "largest"];
const noLastLook: Edit = ['if (cell === 0) return "-1";', ""];

export const faulty: Faulty[] = [
  fault(BOX, "starts-at-one", "prints the largest number", notSubtracted),
  fault(
    BOX,
    "depth-first",
    "takes from the back",
    ["head < queue.length", "queue.length > 0"],
    ["queue[head++]", "queue.pop()"],
  ),
  fault(BOX, "first-source-only", "keeps the last ripe tomato", [
    "queue.push([x, y])",
    "queue[0] = [x, y]",
  ]),
  fault(BOX, "empty-as-unripe", "fails on any cell below 1", ["cell === 0", "cell <= 0"]),
  fault(BOX, "no-last-look", "never looks for a 0", noLastLook, ["largest = 0", "largest = 1"]),
  fault(BOX, null, "spreads through empty cells", ["box[nx][ny] !== 0", "box[nx][ny] > 0"]),
  fault(BOX, null, "checks the column against N", ["ny >= M", "ny >= N"]),
  fault(BOX, null, "never enters row 0", ["nx < 0", "nx <= 0"]),
  fault(BOX, null, "two faults at once", notSubtracted, noLastLook),
];
