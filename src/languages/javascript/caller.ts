import type { Caller } from "../function/caller.ts";
import { WRITER } from "./driver.ts";
import { scriptHeading } from "./starter.ts";

/** `JSON.parse` would round a number past 2⁵³, so each is read as a string first. */
const parsed = (line: string, isBig: boolean): string =>
  isBig
    ? String.raw`JSON.parse(${line}.replace(/-?\d+/g, '"$&"'), (_, value) => typeof value === "string" ? BigInt(value) : value)`
    : `JSON.parse(${line})`;

export const scriptCaller = (isTyped: boolean): Caller => ({
  heading: (signature) => scriptHeading(signature, isTyped),

  driver(source, { name, parameters }, mark) {
    // The mask can misread a template or a regular expression, so only a run says that a name is not declared.
    if (!source.includes(name)) return "missing";
    const values = parameters.map(({ scalar }, at) => parsed(`lines[${at}]`, scalar === "bigint"));
    const method = `typeof Solution === "function" && Solution.prototype?.${name}`;
    return {
      alwaysCompiles: true,
      // The function is looked up outside the driver's own names, which could hide the reader's.
      after: `;((find) => {${WRITER}
  const { stdin, stdout } = globalThis.process;
  let text = "";
  const answer = () => {
    const lines = text.split("\\n").filter((line) => line.trim());
    const call = find();
    if (!call) return "missing";
    if (lines.length !== ${parameters.length}) return "inputTaken";
    return json(call(${values.join(", ")}));
  };
  stdin.setEncoding("utf8");
  stdin.on("data", (chunk) => { text += chunk; });
  stdin.on("end", () => stdout.write("${mark}" + answer() + "\\n"));
})(() => typeof ${name} === "function" ? ${name} : ${method} && Solution.prototype.${name}.bind(new Solution()));`,
    };
  },
});
