import type { PageLanguage } from "../page.ts";
import type { Runnable } from "../runnable/runnable.ts";
import { blank, definesAll, hollow, oneOf } from "../runnable/text.ts";
import { scriptDriver } from "./driver.ts";
import { javascript } from "./language.ts";
import { callableIn } from "./signature.ts";

/** Strings, templates and regular expressions, and then comments. */
const INERT =
  /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[\s\S]|[^`\\])*`|\/(?<=(?:[(,=:!&|?]|\breturn)\s*\/)(?![/*])(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\/[a-z]*)|\/\/.*|\/\*[\s\S]*?\*\//g;
const PRINTS = /\bconsole\s*\.\s*(log|info|table)\b|\bstdout\s*\.\s*write\b|\bwrite(File)?Sync\b/;

const BINDINGS = [
  /\b(?:const|let|var)\b([^=;\n]*(?:\{[^}]*\}|\[[^\]]*\])?)/g,
  /\b(?:const|let|var)\s*(\{[^}]*\})/g,
  /\b(?:function|class|interface|type|enum)[\s*]+([\p{L}\d_$]+(?:<[^>]*>)?)/gu,
  /\b(?:type\s+\w+\s*=|import\b)([^;\n]*)/g,
  // Parameters, with their function's name.
  /(?<![\p{L}\d_$])(?!(?:if|while|switch|for)\b)([\p{L}\d_$]*\s*\((?:[^()]|\([^()]*\))*\))\s*(?::[^{;=()]*)?(?:=>|\{)/gu,
  // Assigned names, keys and labels.
  /(?<![\p{L}\d_$])([\p{L}\d_$]+)\s*(?:=(?!=)|\??:)/gu,
  /(?<![\p{L}\d_$\])])(\[[^[\]]*\])\s*=(?!=)/gu,
  /\bfor\s*\(([^;()]*?)\b(?:of|in)\b/g,
];
const KNOWN =
  oneOf(String.raw`async await break case catch class const continue default delete do else
  export extends false finally for from function get if import in instanceof let new null of return set
  static super switch this throw true try typeof undefined var void while yield arguments console
  process require module exports globalThis __dirname __filename Buffer Math JSON Object String Number
  Boolean Symbol BigInt Date RegExp Promise Proxy Reflect Function Intl Infinity NaN \w*Array
  (Weak)?(Map|Set) \w*Error parseInt parseFloat isNaN isFinite eval structuredClone queueMicrotask
  (set|clear)(Timeout|Interval|Immediate) performance TreeNode ListNode any as bigint boolean enum
  implements interface is keyof never number object private protected public readonly satisfies string
  type unknown Record Partial Readonly Iterable\w* Generator [A-Z]`);
/** An import of anything but the modules of Node that the page has. */
const FOREIGN =
  /(?:\brequire\s*\(|\bfrom|^import)\s*["'](?!(node:)?(fs|readline|util|assert|path|os|process|events|buffer)\b)/m;

export const runnableJavaScript: Runnable = {
  language: javascript as PageLanguage,
  mask: (source) => blank(source, INERT),
  opensInput: /\bstdin\b|\breadFile(Sync)?\s*\(/,
  readsValue: /\breadFile(Sync)?\s*\(|\.(on|question)\s*\(/,
  isProgram(code) {
    const statements = hollow(code, "(){}").replace(
      /\bfunction\b[^(]*\(\s*\)|\(\s*\)\s*(:[^={;]*)?=>/g,
      "",
    );
    return PRINTS.test(code) && /[\p{L}\d_$)]\s*\(/u.test(statements);
  },
  isSelfContained: (code, source) =>
    !FOREIGN.test(source) &&
    !/<\/\w*>|\/>/.test(code) &&
    !/^return\b/m.test(hollow(code, "(){}")) &&
    definesAll(code, BINDINGS, KNOWN),
  callableIn,
  driver: scriptDriver,
  awaited: (error, line) =>
    /^TypeError: .*undefined/.test(error) && /\.(split|trim)\s*\(/.test(line) ? "line" : undefined,
};
