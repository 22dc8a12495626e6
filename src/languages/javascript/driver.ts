import { type Literal, printLiteral } from "../runnable/literal.ts";
import { type Call, RESULT_MARK, type ValueType } from "../runnable/runnable.ts";

/** LeetCode's classes. As functions they are hoisted above the author's code. */
const NODES = {
  TreeNode:
    "function TreeNode(val = 0, left = null, right = null) { Object.assign(this, { val, left, right }); }",
  ListNode: "function ListNode(val = 0, next = null) { Object.assign(this, { val, next }); }",
};

const BUILDERS = `
  const tree = (values) => {
    const nodes = [];
    for (const [at, value] of values.entries()) {
      if (at > 0 && (at - 1) >> 1 >= nodes.length) break;
      if (value === null) continue;
      nodes.push(new TreeNode(value));
      if (at > 0) nodes[(at - 1) >> 1][at % 2 ? "left" : "right"] = nodes.at(-1);
    }
    return nodes[0] ?? null;
  };
  const linked = (values) =>
    values.reduceRight((next, value) => Object.assign(new ListNode(value), { next }), null);`;

/** Unlike `JSON.stringify`, it takes a BigInt, a set or a node, and shows `NaN` as it is. */
export const WRITER = `
  const json = (value) => {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value !== "object" || value === null) return String(value ?? null);
    const values = [];
    if ("val" in value && "left" in value) {
      const nodes = [value];
      for (const node of nodes) {
        values.push(node ? node.val : null);
        if (node) nodes.push(node.left, node.right);
      }
      while (values.at(-1) === null) values.pop();
    } else if ("val" in value && "next" in value) {
      for (let node = value; node; node = node.next) values.push(node.val);
    } else if (value instanceof globalThis.Map || !(Symbol.iterator in value)) {
      const entries = value instanceof globalThis.Map ? [...value] : Object.entries(value);
      return "{" + entries.map(([key, item]) => json(String(key)) + ":" + json(item)) + "}";
    } else for (const item of value) values.push(item);
    return "[" + values.map(json) + "]";
  };`;

function expression(value: Literal, type: ValueType): string {
  if (type.kind === "list") return `[${(value as Literal[]).map((v) => expression(v, type.of))}]`;
  return type.kind === "any" ? printLiteral(value) : `${type.kind}(${printLiteral(value)})`;
}

export function scriptDriver({ callable, values, changed }: Call, code: string): string {
  const { owner, name, parameters, returnsNode } = callable;
  const given = parameters.map(({ type }, at) => expression(values[at], type));
  const mentioned = [code, ...parameters.map(({ type }) => type.written)].join(" ");
  const missing = Object.entries(NODES).filter(
    ([node]) =>
      mentioned.includes(node) &&
      !new RegExp(`\\b(class|function|const|let|var)\\s+${node}\\b`).test(code),
  );
  const returned = returnsNode ? "result ?? []" : "result";
  // The call is made outside the driver's own names, which could hide the author's.
  return `;${missing.map(([, declaration]) => declaration).join("\n")}
((call) => {${parameters.some(({ type }) => type.kind !== "any") ? BUILDERS : ""}${WRITER}
  const given = [${given}];
  const result = call(given);
  console.log("\\x${RESULT_MARK.toString(16)}" + json(${changed === undefined ? returned : `given[${changed}] ?? []`}));
})((puriArguments) => ${owner ? `new ${owner}().` : ""}${name}(...puriArguments));`;
}
