import { DRIVER_CLASS } from "../../java/driver.ts";
import { isNumber, type Literal, printLiteral } from "../runnable/literal.ts";
import { type Call, RESULT_MARK, type ValueType } from "../runnable/runnable.ts";
import { hollow } from "../runnable/text.ts";

/** LeetCode's classes, each with the driver's methods that build it and take it apart. */
const NODES = {
  TreeNode: {
    declaration: `class TreeNode {
  int val; TreeNode left, right;
  TreeNode() {}
  TreeNode(int val) { this.val = val; }
  TreeNode(int val, TreeNode left, TreeNode right) { this.val = val; this.left = left; this.right = right; }
}`,
    methods: `static TreeNode tree(Integer[] values) {
    TreeNode[] nodes = new TreeNode[values.length + 1];
    for (int i = 0, count = 0; i < values.length && (i == 0 || (i - 1) / 2 < count); i++) {
      if (values[i] == null) continue;
      TreeNode node = nodes[count++] = new TreeNode(values[i]);
      if (i % 2 == 1) nodes[(i - 1) / 2].left = node;
      else if (i > 0) nodes[(i - 1) / 2].right = node;
    }
    return nodes[0];
  }
  static Object values(TreeNode root) {
    java.util.ArrayList<TreeNode> nodes = new java.util.ArrayList<>();
    java.util.ArrayList<Object> values = new java.util.ArrayList<>();
    nodes.add(root);
    for (int i = 0; i < nodes.size(); i++) {
      TreeNode node = nodes.get(i);
      if (node == null) continue;
      while (values.size() < i) values.add(null);
      values.add(node.val);
      nodes.add(node.left);
      nodes.add(node.right);
    }
    return values;
  }`,
  },
  ListNode: {
    declaration: `class ListNode {
  int val; ListNode next;
  ListNode() {}
  ListNode(int val) { this.val = val; }
  ListNode(int val, ListNode next) { this.val = val; this.next = next; }
}`,
    methods: `static ListNode linked(Integer[] values) {
    ListNode head = null;
    for (int i = values.length - 1; i >= 0; i--) {
      ListNode node = new ListNode(values[i]);
      node.next = head;
      head = node;
    }
    return head;
  }
  static Object values(ListNode head) {
    java.util.ArrayList<Object> values = new java.util.ArrayList<>();
    for (; head != null; head = head.next) values.add(head.val);
    return values;
  }`,
  },
};

const ARRAYS = ["int", "long", "double", "float", "short", "byte", "char", "boolean", "Object"];

/** `nodes` are the node classes in use. */
export const writer = (
  nodes: string[],
): string => String.raw`static java.lang.StringBuilder puriJson = new java.lang.StringBuilder();
  static Object values(Object value) { return value; }
  static void item(Object value) { write(value); puriJson.append(','); }
  static void close(char bracket) {
    if (puriJson.charAt(puriJson.length() - 1) == ',') puriJson.setLength(puriJson.length() - 1);
    puriJson.append(bracket);
  }
  static void write(Object value) {
    if (value instanceof String || value instanceof Character) {
      puriJson.append('"');
      for (char c : value.toString().toCharArray()) {
        if (c == '"' || c == '\\') puriJson.append('\\').append(c);
        else if (c == '\n') puriJson.append("\\n");
        else if (c == '\t') puriJson.append("\\t");
        else if (c < ' ') puriJson.append('\\').append("u00").append(c / 16).append("0123456789abcdef".charAt(c % 16));
        else puriJson.append(c);
      }
      puriJson.append('"');
    }
    ${ARRAYS.map((type) => `else if (value instanceof ${type}[]) { puriJson.append('['); for (${type} each : (${type}[]) value) item(each); close(']'); }`).join("\n    ")}
    ${nodes.map((name) => `else if (value instanceof ${name}) write(values((${name}) value));`).join("\n    ")}
    else if (value instanceof Iterable) { puriJson.append('['); for (Object each : (Iterable<?>) value) item(each); close(']'); }
    else if (value instanceof java.util.Map) {
      puriJson.append('{');
      for (java.util.Map.Entry<?, ?> each : ((java.util.Map<?, ?>) value).entrySet()) {
        write(String.valueOf(each.getKey()));
        puriJson.append(':');
        item(each.getValue());
      }
      close('}');
    }
    else puriJson.append(value);
  }`;

function expression(value: Literal, type: ValueType): string {
  const { written } = type;
  if (type.kind === "list") {
    const items = (value as Literal[]).map((item) => expression(item, type.of));
    if (written.endsWith("]")) return `new ${written.replace(/<.*>/, "")}{${items}}`;
    const list = /^[\w.]*LinkedList</.test(written) ? "LinkedList" : "ArrayList";
    const item = type.of.written;
    return `new java.util.${list}<${item}>(java.util.Arrays.<${item}>asList(${items}))`;
  }
  const json = printLiteral(value);
  if (Array.isArray(value)) return `${type.kind}(new Integer[]{${json.slice(1, -1)}})`;
  if (type.kind === "character") return `(char) ${(value as string).charCodeAt(0)}`;
  if (!isNumber(value)) return json;
  const primitive = written.toLowerCase();
  if (type.kind === "decimal") return json + primitive[0];
  return primitive === "long"
    ? `${json}L`
    : /^int/.test(primitive)
      ? json
      : `(${primitive}) ${json}`;
}

export function javaDriver({ callable, values, changed }: Call, code: string): string {
  const { owner, name, parameters, isVoid, returnsNode } = callable;
  const nodes = Object.entries(NODES).filter(([node]) => new RegExp(`\\b${node}\\b`).test(code));
  const declares = (text: string, node: string): boolean =>
    new RegExp(`\\bclass\\s+${node}\\b`).test(text);
  // A class of the author's own may share the name, and have other fields.
  const converted = nodes.filter(
    ([node]) => returnsNode || parameters.some(({ type }) => type.written.includes(node)),
  );
  const locals = parameters.map(
    ({ type }, at) => `${type.written} argument${at} = ${expression(values[at], type)};`,
  );
  const call = `new ${owner}().${name}(${parameters.map((_, at) => `argument${at}`)})`;
  const shown = changed === undefined ? "(Object) null" : `argument${changed}`;
  const driver = `class ${DRIVER_CLASS} {
  public static void main(String[] args) throws Throwable {
    ${locals.join("\n    ")}
    ${isVoid ? `${call}; write(values(${shown}));` : `write(values(${call}));`}
    System.out.println((char) ${RESULT_MARK} + puriJson.toString());
  }
  ${writer(converted.map(([node]) => node))}
  ${converted.map(([, { methods }]) => methods).join("\n  ")}
}`;
  const topLevel = hollow(code, "{}");
  const qualify = (node: string): string =>
    declares(code, node) && !declares(topLevel, node) ? `${owner}.${node}` : node;
  return [
    ...nodes.flatMap(([node, { declaration }]) => (declares(code, node) ? [] : declaration)),
    // The strings among the arguments are skipped.
    driver.replace(/"(?:\\.|[^"\\\n])*"|\b(TreeNode|ListNode)\b/g, (text, node?: string) =>
      node ? qualify(node) : text,
    ),
  ].join("\n");
}
