import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { actionlint, ensure, findActionlint } from "../scripts/prerequisites.ts";

beforeAll(() => ensure(actionlint), 600_000);

const read = (name) =>
  readFileSync(join(import.meta.dirname, "../.github/workflows", name), "utf8");
const lint = (input) => spawnSync(findActionlint(), ["-"], { input, encoding: "utf8" });

test.each(["pages.yml", "test.yml"])("actionlint accepts %s", (name) => {
  expect(lint(read(name))).toMatchObject({ status: 0, stdout: "" });
});

test("actionlint would notice a misnamed output", () => {
  expect(lint(read("pages.yml").replace("base_path", "path")).stdout).toContain('"path"');
});
