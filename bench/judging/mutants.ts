import ts from "typescript";
import { nodesOf } from "./script.ts";

export interface Mutant {
  /** Its line and its change, with no line number, so that an edit elsewhere leaves it the same. */
  id: string;
  code: string;
}

const OPERATORS: Record<string, string[]> = {
  "<": ["<=", ">"],
  "<=": ["<", ">="],
  ">": [">=", "<"],
  ">=": [">", "<="],
  "===": ["!=="],
  "!==": ["==="],
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "/": ["%"],
  "%": ["/"],
  "&&": ["||"],
  "||": ["&&"],
  "+=": ["-="],
  "-=": ["+="],
  "*=": ["+="],
};
const WORDS: Record<string, string> = {
  "Math.max": "Math.min",
  "Math.min": "Math.max",
  "continue;": "break;",
  "break;": "continue;",
  true: "false",
  false: "true",
};

/** `target` is replaced, and `text` takes its place. */
type Change = [target: ts.Node, text: string];

function offByOne(node: ts.Node): Change[] {
  if (ts.isNumericLiteral(node)) return [];
  const text = ts.isBinaryExpression(node) ? `(${node.getText()})` : node.getText();
  return [`${text} - 1`, `${text} + 1`].map((changed) => [node, changed]);
}

function changesAt(node: ts.Node, sizes: string[]): Change[] {
  const { parent } = node;
  const text = node.getText();
  if (Object.hasOwn(WORDS, text)) return [[node, WORDS[text]]];
  if (ts.isNumericLiteral(node)) {
    return [-1, 1].map((by) => [node, `(${Number(text) + by})`]);
  }
  if (ts.isIdentifier(node) && sizes.includes(text)) {
    const isDeclared = "name" in parent && parent.name === node;
    return isDeclared ? [] : sizes.filter((size) => size !== text).map((size) => [node, size]);
  }
  if (ts.isPostfixUnaryExpression(node)) {
    return [[node, node.operand.getText() + (text.endsWith("++") ? "--" : "++")]];
  }
  if (ts.isPrefixUnaryExpression(node)) return [[node, node.operand.getText()]];
  if (ts.isExpressionStatement(node)) return [[node, ";"]];
  if (ts.isBinaryExpression(node)) {
    const operator = node.operatorToken.getText();
    const swaps = (OPERATORS[operator] ?? []).map((other): Change => [node.operatorToken, other]);
    return /^[<>]=?$/.test(operator) ? [...swaps, ...offByOne(node.right)] : swaps;
  }
  if (!ts.isElementAccessExpression(node)) return [];
  const { expression: row, argumentExpression: column } = node;
  if (!ts.isElementAccessExpression(row)) return offByOne(column);
  const transposed = `${row.expression.getText()}[${column.getText()}][${row.argumentExpression.getText()}]`;
  return [...offByOne(column), [node, transposed]];
}

/** What the compiler added to make a module of it. */
const ADDED = /^("use strict"|Object\.defineProperty|exports\.\w+ = (\w+;|.*void 0))/;

/**
 * Every program that is one change away: an operator, a bound, a constant or an index, one size for
 * another, a row for a column, or a statement left out.
 */
export function mutantsOf(code: string, sizes: string[]): Mutant[] {
  const seen = new Map<string, number>();
  const used = sizes.filter((size) => new RegExp(`\\b${size}\\b`).test(code));
  const changes = nodesOf(code).flatMap((node) => changesAt(node, used));
  return changes.flatMap(([target, text]) => {
    const [start, end] = [target.getStart(), target.end];
    const before = code.slice(code.lastIndexOf("\n", start) + 1, start);
    const after = code.slice(end, code.indexOf("\n", end));
    const line = (before + target.getText() + after).trim();
    const isAdded =
      ADDED.test(line) || (before.endsWith("(") && /^, (exports|\w+_\d+)\./.test(after));
    if (isAdded || (text === ";" && line.startsWith("exports."))) return [];
    const shown = `${before}«${target.getText()} → ${text.replace(/^\((-?\d+)\)$/, "$1")}»${after}`;
    const id = shown.replaceAll("exports.", "").replace(/\s+/g, " ").replace(/ \{$/, "").trim();
    const count = (seen.get(id) ?? 0) + 1;
    seen.set(id, count);
    const mutated = code.slice(0, start) + text + code.slice(end);
    return [{ id: count > 1 ? `${id} #${count}` : id, code: mutated }];
  });
}
