import type { ProblemRecord } from "../../judging/record.ts";
import { equivalent } from "./equivalent.ts";
import { faulty } from "./faulty.ts";

export default { faulty, equivalent } satisfies ProblemRecord;
