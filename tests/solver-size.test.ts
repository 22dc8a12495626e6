import { globSync, readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { solverSlugs } from "../src/problems/on-disk.ts";

/** These have many figures of their own. The others are the models to copy from. */
const LARGE = [
  "2048-easy",
  "chicken-delivery",
  "laboratory",
  "marble-escape",
  "operator-insertion",
  "tomatoes",
];

test.each(solverSlugs(".").filter((slug) => !LARGE.includes(slug)))(
  "solvers/%s has at most 600 lines",
  (slug) => {
    const files = globSync(`solvers/${slug}/**`).filter((path) => statSync(path).isFile());
    const lines =
      files
        .map((path) => readFileSync(path, "utf8"))
        .join("")
        .split("\n").length - 1;
    expect(lines).toBeGreaterThan(0);
    expect(lines).toBeLessThanOrEqual(600);
  },
);
