import type { StateBlock, StateInline } from "markdown-it";
import type { ConversionContext } from "../context.ts";
import { createScanner, type Scanner } from "../scanner.ts";

/** Wraps the author's own HTML in the rendered text. markdown-it lets no NUL through. */
export const RAW = "\0";

export type ParserEnv = {
  context: ConversionContext;
  /** How often each `[label]` occurs, in lower case. */
  labels: Map<string, number>;
  footnotes: Set<string>;
  isInFootnote?: boolean;
  /** The HTML that ends each `:::` that is still open. */
  closers?: string[];
};

export type BlockRule = (state: StateBlock, line: number, end: number, silent: boolean) => boolean;
export type InlineRule = (state: StateInline, silent: boolean) => boolean;
type State = StateBlock | StateInline;

export function envOf(state: { env: unknown }): ParserEnv {
  return state.env as ParserEnv;
}

const scanners = new WeakMap<State, Scanner>();

export function scannerOf(state: State): Scanner {
  const scanner = scanners.get(state) ?? createScanner(state.src);
  scanners.set(state, scanner);
  return scanner;
}

export function lineOf(state: StateBlock, line: number): string {
  return state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]);
}

export function matchAt(state: StateInline, sticky: RegExp): RegExpExecArray | undefined {
  sticky.lastIndex = state.pos;
  const match = sticky.exec(state.src);
  return match && sticky.lastIndex <= state.posMax ? match : undefined;
}

/** Consumes the source up to `end`, and renders `html` in its place. */
export function emit(state: StateInline, silent: boolean, end: number, html: string): true {
  if (!silent) {
    const token = state.push("html_inline", "", 0);
    token.content = html;
  }
  state.pos = end;
  return true;
}

export function emitBlock(state: StateBlock, nextLine: number, html: string): true {
  state.push("html_block", "", 0).content = html;
  state.line = nextLine;
  return true;
}
