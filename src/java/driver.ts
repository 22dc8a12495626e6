// What a file is given when it ends in a driver, the class that calls a method which has no `main`.
import type { Import } from "./syntax/ast.ts";

/** Its `main` is the one that runs. */
export const DRIVER_CLASS = "PuriDriver";
/** The same, but the file gets no import that it does not write. */
export const PLAIN_DRIVER_CLASS = "PuriMain";

/** LeetCode imports these for every solution. */
export const ASSUMED_IMPORTS: readonly Import[] = [
  "java.util",
  "java.util.function",
  "java.util.stream",
  "java.util.regex",
  "java.math",
  "java.io",
].map((name) => ({
  at: { start: 0, end: 0, line: 1, column: 1 },
  path: name.split("."),
  isStatic: false,
  isOnDemand: true,
}));
