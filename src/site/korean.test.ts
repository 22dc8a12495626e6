import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { parseEdits } from "../problems/edits/parse.ts";
import { addressFrom } from "./build/address.ts";
import { report } from "./build/report.ts";
import { sortFiles } from "./content/file-names.ts";
import { readFrontMatter } from "./content/front-matter.ts";
import { configuredNote } from "./lists/configured.ts";
import { requestOf } from "./traces/attributes.ts";

beforeEach(() => vi.stubEnv("PURI_LANG", "ko"));
afterEach(() => vi.unstubAllEnvs());

const matter = (yaml) => () => readFrontMatter(`---\n${yaml}\n---`, "ko.md");
const trace = (attributes) => () => requestOf({ attributes, isInline: false, written: "" });

test.each([
  [
    "a date",
    matter("title: 합\ndate: 어제"),
    "ko.md: date에는 어제 값을 쓸 수 없습니다. 실제로 있는",
  ],
  [
    "no end",
    () => readFrontMatter("---\ntitle: a\n\n본문", "ko.md"),
    "ko.md: 프런트매터가 닫히지 않았습니다.",
  ],
  ["no title", matter("draft: true"), "ko.md: title이 없습니다."],
  ["bad YAML", matter("title: [BOJ] 합"), "ko.md:2: title 항목이 YAML 문법에 맞지 않습니다"],
  ["an address", () => addressFrom("", ["--site", "a.kr"]), '"a.kr" 값은 웹 주소가 아닙니다.'],
  ["a pinned note", () => configuredNote("pinned", "a", []), "게시된 노트가 없습니다."],
  ["an attribute", trace({ setp: "1" }), '"setp"에 해당하는 속성이 없습니다.'],
  ["a view", trace({ views: "a: grpah" }), '"grpah"에 해당하는 보기가 없습니다.'],
  [
    "an edit",
    () => parseEdits([{ path: "a.diff", text: "+x" }]),
    "a.diff:1: 이 줄은 어느 수정에도",
  ],
])("%s is refused in Korean", (_, act, expected) => {
  expect(act).toThrow(expected);
});

test("a stray file is told where to go", () => {
  expect(sortFiles(["합.md"]).faults[0]).toContain("이름을 en.md 또는 ko.md로 바꾸세요");
});

test("dead links are reported in Korean", () => {
  const built = { base: "/", files: new Set(["about/index.html"]), ids: new Map() };
  const dead = [{ page: "index.html", link: "/abuot/", path: "abuot/" }];
  expect(report(dead, built, { root: import.meta.dirname, base: "/", languages: ["ko"] })).toBe(
    "깨진 링크가 1개 있습니다.\n\n/ 페이지: /abuot/\n  사이트에 /abuot/ 주소가 없습니다. /about/의 오타인가요?",
  );
});
