import { ASSUMED_IMPORTS, DRIVER_CLASS, PLAIN_DRIVER_CLASS } from "../../java/driver.ts";
import type { Caller } from "../function/caller.ts";
import { type DataType, isLeetCode } from "../function/signature.ts";
import type { ValueType } from "../runnable/runnable.ts";
import { isBalanced } from "../runnable/text.ts";
import { writer } from "./driver.ts";
import { runnableJava } from "./runnable.ts";
import { overloadsOf } from "./signature.ts";
import { javaHeading } from "./starter.ts";

/** Takes one line of JSON apart. It trusts the line, which the format has printed. */
const READER = String.raw`static String text;
  static int at;
  static void open() { at = text.indexOf('[', at) + 1; }
  static boolean hasItem() {
    while (text.charAt(at) == ',' || text.charAt(at) == ' ') at++;
    if (text.charAt(at) != ']') return true;
    at++;
    return false;
  }
  static String scalar() {
    int from = at;
    if (text.charAt(at) != '"') {
      while (at < text.length() && text.charAt(at) != ',' && text.charAt(at) != ']') at++;
      return text.substring(from, at).trim();
    }
    java.lang.StringBuilder letters = new java.lang.StringBuilder();
    for (at++; text.charAt(at) != '"'; at++) {
      char c = text.charAt(at);
      if (c == '\\') {
        c = text.charAt(++at);
        if (c == 'u') c = (char) Integer.parseInt(text.substring(at + 1, (at += 4) + 1), 16);
        else if ("bfnrt".indexOf(c) >= 0) c = "\b\f\n\r\t".charAt("bfnrt".indexOf(c));
      }
      letters.append(c);
    }
    at++;
    return letters.toString();
  }`;

const ASSUMED = ASSUMED_IMPORTS.map(({ path }) => `import ${path.join(".")}.*;`).join("");

const BITS = { int: 32, long: 64, bigint: 64 };

/** Whether a parameter can take every value of an argument. */
function takes(type: ValueType, { scalar, depth }: DataType): boolean {
  if (depth > 0) return type.kind === "list" && takes(type.of, { scalar, depth: depth - 1 });
  if (scalar === "string") return type.kind === "string" || type.written === "char[]";
  if (scalar === "boolean") return type.kind === "boolean";
  if (type.kind === "decimal") return true;
  return scalar !== "double" && type.kind === "integer" && type.bits >= BITS[scalar];
}

/** An expression that reads a value. The methods that it calls are added to `methods`. */
function reading(type: ValueType, methods: string[]): string {
  const { written } = type;
  if (written === "char[]") return "scalar().toCharArray()";
  if (type.kind === "integer")
    return `${type.bits > 32 ? "Long.parseLong" : "Integer.parseInt"}(scalar())`;
  if (type.kind === "decimal")
    return `${/^f/i.test(written) ? "(float) " : ""}Double.parseDouble(scalar())`;
  if (type.kind !== "list") return type.kind === "boolean" ? 'scalar().equals("true")' : "scalar()";
  const item = reading(type.of, methods);
  const name = `list${methods.length}`;
  const sized = (length: string): string =>
    `new ${written.replace(/<.*>/, "").replace("[]", `[${length}]`)}`;
  const list = /^[\w.]*LinkedList</.test(written) ? "LinkedList" : "ArrayList";
  methods.push(
    written.endsWith("]")
      ? `static ${written} ${name}() {
    ${written} items = ${sized("8")};
    int count = 0;
    for (open(); hasItem(); items[count++] = ${item}) {
      if (count == items.length) items = java.util.Arrays.copyOf(items, 2 * count);
    }
    return java.util.Arrays.copyOf(items, count);
  }`
      : `static ${written} ${name}() {
    ${written} items = new java.util.${list}<>();
    for (open(); hasItem(); ) items.add(${item});
    return items;
  }`,
  );
  return `${name}()`;
}

export const javaCaller: Caller = {
  heading: (signature) => `class Solution { ${javaHeading(signature)} }`,

  driver(source, signature, mark) {
    const { name, parameters } = signature;
    const code = runnableJava.mask(source);
    // After an unclosed bracket, the compiler would blame the driver.
    if (!isBalanced(code)) return { after: "" };
    const overloads = overloadsOf(name, code);
    const method = overloads.find(
      (each) =>
        each?.isVoid === false &&
        each.parameters.length === parameters.length &&
        each.parameters.every(({ type }, at) => takes(type, parameters[at])),
    );
    if (!method) return overloads.length > 0 ? "misshapen" : "missing";
    const methods: string[] = [];
    const locals = method.parameters.map(
      ({ type }, at) =>
        `text = lines.readLine().trim(); at = 0; ${type.written} argument${at} = ${reading(type, methods)};`,
    );
    return {
      after: `class ${isLeetCode(signature) ? DRIVER_CLASS : PLAIN_DRIVER_CLASS} {
  public static void main(String[] args) throws Throwable {
    java.io.BufferedReader lines = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
    ${locals.join("\n    ")}
    write(new ${method.owner}().${name}(${parameters.map((_, at) => `argument${at}`).join(", ")}));
    System.out.println("${mark}" + puriJson);
  }
  ${[READER, ...methods, writer([])].join("\n  ")}
}`,
    };
  },

  /** `java Main.java` starts the first class. */
  standalone(source, { after }) {
    const [head] = /^(\s*(package|import)\b[^;]*;)*/.exec(runnableJava.mask(source)) as string[];
    const imports = after.startsWith(`class ${DRIVER_CLASS} `) ? ASSUMED : "";
    return `${source.slice(0, head.length)}\n${imports}\n${after}\n${source.slice(head.length)}`;
  },
};
