// A guessed format as data, from which come both the format that is tested and the code that is written.
import { defineFormat, type Format, grid, list, numbers } from "../core/format.ts";
import { box } from "../core/formats/box.ts";
import { cases } from "../core/formats/cases.ts";
import { commands } from "../core/formats/commands.ts";
import { defineFunction } from "../core/formats/function.ts";
import { graph } from "../core/formats/graph.ts";
import { decimal, long } from "../core/formats/number-types.ts";
import { rows } from "../core/formats/rows.ts";
import { lines, text } from "../core/formats/text.ts";
import { tree } from "../core/formats/tree.ts";
import { oneOf, word } from "../core/formats/word-types.ts";

const PARTS = { numbers, list, grid, box, rows, graph, tree, text, lines, commands, cases };
const CONSTRUCTORS = { defineFormat, defineFunction, ...PARTS, long, decimal, word, oneOf };

type Constructor = keyof typeof CONSTRUCTORS;

/** Code that is written as it stands, and its value. */
export class Code {
  readonly text: string;
  readonly value: unknown;

  constructor(text: string, value?: unknown) {
    this.text = text;
    this.value = value;
  }
}

/** A call of something that "puri-notes" exports. */
export class Call {
  readonly name: Constructor;
  readonly args: Draft[];

  constructor(name: Constructor, ...args: Draft[]) {
    this.name = name;
    this.args = args;
  }
}

export type Options = { [key: string]: Draft | undefined };
export type Draft = string | number | bigint | boolean | Call | Code | Draft[] | Options;

/** A narrower guess that the samples also keep to: other options for one object of a draft. */
export interface Restriction {
  target: Options;
  options: Options;
}

function mapped<Result>(
  options: Options,
  change: (draft: Draft) => Result,
): Record<string, Result> {
  return Object.fromEntries(
    Object.entries(options).flatMap(([key, value]) =>
      value === undefined ? [] : [[key, change(value)]],
    ),
  );
}

export function restricted(format: Call, restrictions: Restriction[]): Call {
  const copy = (draft: Draft): Draft => {
    if (typeof draft !== "object" || draft instanceof Code) return draft;
    if (draft instanceof Call) return new Call(draft.name, ...draft.args.map(copy));
    if (Array.isArray(draft)) return draft.map(copy);
    const changes = restrictions.flatMap(({ target, options }) =>
      target === draft ? options : [],
    );
    return mapped(Object.assign({}, draft, ...changes), copy);
  };
  return copy(format) as Call;
}

function evaluate(draft: Draft): unknown {
  if (typeof draft !== "object") return draft;
  if (draft instanceof Code) return draft.value;
  if (Array.isArray(draft)) return draft.map(evaluate);
  if (!(draft instanceof Call)) return mapped(draft, evaluate);
  return (CONSTRUCTORS[draft.name] as (...args: unknown[]) => unknown)(...draft.args.map(evaluate));
}

export const formatOf = (draft: Call): Format => evaluate(draft) as Format;

/** The names that a draft's code must import. */
export function importsOf(draft: Draft | undefined): string[] {
  if (typeof draft !== "object" || draft instanceof Code) return [];
  if (draft instanceof Call) return [...new Set([draft.name, ...importsOf(draft.args)])];
  return Object.values(draft).flatMap(importsOf);
}
