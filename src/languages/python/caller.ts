import type { Caller } from "../function/caller.ts";
import { isLeetCode } from "../function/signature.ts";
import { IMPORTS, PLAIN } from "./driver.ts";
import { runnablePython } from "./runnable.ts";
import { pythonHeading } from "./starter.ts";

/** Both runners run what follows this before the program, so the reader's lines keep their numbers. */
const IMPORTS_MARK = "\n#puri-imports ";
/** Programmers imports the file, so what is meant for `__main__` does not run. */
const MAIN_TEST = /\b__name__(?=\s*==)|(?<===\s*)__name__\b/g;

export const pythonCaller: Caller = {
  heading: pythonHeading,

  driver(source, signature, mark) {
    const { name, parameters } = signature;
    const code = runnablePython.mask(source);
    if (!new RegExp(String.raw`\bdef\s+${name}\b|^${name}\s*=`, "m").test(code)) return "missing";
    const hasImports = isLeetCode(signature) || /^class\s+Solution\b/m.test(code);
    const imports = hasImports ? IMPORTS_MARK + IMPORTS : "";
    return {
      alwaysCompiles: true,
      own: source.replace(MAIN_TEST, (text, at) => (code[at] === "_" ? '"module"' : text)),
      // The reader's globals may hide any built-in name, such as `print` or `list`.
      after: `
def _puri_driver():
    import json, sys
    from builtins import callable, getattr, globals, hasattr, len, repr${PLAIN}
    def answer():
        owner = globals().get("Solution")
        function = getattr(owner(), "${name}") if hasattr(owner, "${name}") else globals().get("${name}")
        if not callable(function):
            return "missing"
        arguments = [json.loads(line) for line in lines if line.strip()]
        if len(arguments) != ${parameters.length}:
            return "inputTaken"
        try:
            result = function(*arguments)
        except TypeError as error:
            if error.__traceback__.tb_next:
                raise
            return "misshapen"
        return json.dumps(result, default=plain, ensure_ascii=False, separators=(",", ":"))
    lines, out = sys.stdin.read().split("\\n"), sys.__stdout__
    out.write("${mark}" + answer() + "\\n")
_puri_driver()${imports}`,
    };
  },

  standalone(source, { own = source, after }) {
    const [driver, imports] = after.split(IMPORTS_MARK);
    return `${imports ? `${imports}\n` : ""}${own}\n${driver}\n`;
  },
};
