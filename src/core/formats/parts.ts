import { type GridPart, gridHandler } from "./grid.ts";
import type { OwnPart, PartHandler } from "./handler.ts";
import { type ListPart, listHandler } from "./list.ts";
import { type NumbersPart, numbersHandler } from "./numbers.ts";

/** These may be written as plain data, so every page has their handlers. */
type PlainPart = NumbersPart | ListPart | GridPart;

/** One part of an input as its author declares it. */
export type Part = PlainPart | OwnPart<OwnKind>;

type OwnKind =
  "box" | "rows" | "graph" | "tree" | "text" | "lines" | "commands" | "cases" | "plain";

/** A format without its rules, for code to which the type of the input does not matter. */
export interface FormatParts {
  parts: readonly Part[];
}

const KINDS = { numbers: numbersHandler, list: listHandler, grid: gridHandler } satisfies {
  [Kind in PlainPart["kind"]]: (part: Part & { kind: Kind }) => PartHandler;
};

// The judge parses and prints thousands of inputs, so each handler is made once.
const cache = new WeakMap<Part, PartHandler>();

/** The handler of each part, top to bottom. */
export function handlersOf({ parts }: FormatParts): PartHandler[] {
  return parts.map((part) => {
    if ("handler" in part) return part.handler;
    if (!cache.has(part)) cache.set(part, KINDS[part.kind](part as never));
    return cache.get(part) as PartHandler;
  });
}
