import { type Literal, printLiteral } from "../runnable/literal.ts";
import { type Call, RESULT_MARK, type ValueType } from "../runnable/runnable.ts";

const STARRED = "typing collections functools itertools heapq bisect math string operator".split(
  " ",
);

/** What LeetCode gives every solution, as one line. The built-in `abs` and `pow` stay. */
export const IMPORTS = [
  `import ${STARRED.join(", ")}, re, sys`,
  ...STARRED.map((module) => `from ${module} import *`),
  "del abs, pow",
].join("; ");

/** This runs after the author's code, whose own names are kept. */
const ASSUMED = `
    assumed = {}
    exec("${IMPORTS}", assumed)
    for name in assumed:
        globals().setdefault(name, assumed[name])`;

const NODES = `
    class TreeNode:
        def __init__(self, val=0, left=None, right=None):
            self.val, self.left, self.right = val, left, right
    class ListNode:
        def __init__(self, val=0, next=None):
            self.val, self.next = val, next
    TreeNode = globals().setdefault("TreeNode", TreeNode)
    ListNode = globals().setdefault("ListNode", ListNode)
    def tree(values):
        nodes = []
        for at, value in enumerate(values):
            if at and (at - 1) // 2 >= len(nodes):
                break
            if value is not None:
                nodes.append(TreeNode(value))
                if at:
                    setattr(nodes[(at - 1) // 2], "left" if at % 2 else "right", nodes[-1])
        return nodes[0] if nodes else None
    def linked(values):
        head = None
        for value in reversed(values):
            node = ListNode(value)
            node.next, head = head, node
        return head`;

/** Turns what `json` does not know into a list, or into text. */
export const PLAIN = `
    def plain(value):
        values = []
        if hasattr(value, "val") and hasattr(value, "left"):
            nodes = [value]
            for node in nodes:
                values.append(node and node.val)
                if node:
                    nodes += node.left, node.right
            while values and values[-1] is None:
                values.pop()
        elif hasattr(value, "val") and hasattr(value, "next"):
            while value:
                values.append(value.val)
                value = value.next
        else:
            return [*value] if hasattr(value, "__iter__") else repr(value)
        return values`;

const keyword = (value: boolean | null): string =>
  value === null ? "None" : value ? "True" : "False";

function expression(value: Literal, type: ValueType): string {
  if (type.kind === "list") return `[${(value as Literal[]).map((v) => expression(v, type.of))}]`;
  const text = printLiteral(value, keyword);
  return type.kind === "any" ? text : `${type.kind}(${text})`;
}

export function pythonDriver({ callable, values, changed }: Call): string {
  const { owner, name, parameters, returnsNode } = callable;
  const given = parameters.map(({ type }, at) => expression(values[at], type));
  const hasNodes = owner || parameters.some(({ type }) => type.kind !== "any");
  const target = owner ? `globals()["${owner}"]().${name}` : `globals()["${name}"]`;
  const returned = returnsNode ? "result or []" : "result";
  const shown = changed === undefined ? returned : `arguments[${changed}] or []`;
  // The author's globals may hide any built-in name, such as `print` or `list`.
  return `
def _puri_driver():
    import json, sys
    from builtins import enumerate, exec, globals, hasattr, len, repr, reversed, setattr${owner ? ASSUMED : ""}${hasNodes ? NODES : ""}${PLAIN}
    arguments = [${given}]
    result = ${target}(*arguments)
    result = ${shown}
    text = json.dumps(result, default=plain, ensure_ascii=False, separators=(",", ":"))
    sys.stdout.write("\\x${RESULT_MARK.toString(16)}" + text + "\\n")
_puri_driver()`;
}
