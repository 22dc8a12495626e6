import { authorFault } from "../author-faults.ts";
import type { Format } from "../format.ts";
import { NoLegalInput } from "../generate.ts";
import type { PartHandler } from "./handler.ts";
import { lines } from "./text.ts";

/** In characters. */
const LONGEST = 1_000_000;

const handler: PartHandler = {
  fields: {},
  axes: [],
  isOneLine: false,
  // One row holds it all, so that nothing is tidied but how the text was saved.
  split(written) {
    const text = written.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    const end = text.indexOf("\n", text.trimEnd().length);
    return [
      { line: 1, text: end < 0 ? text : text.slice(0, end), tokens: [], literal: 0, nested: false },
    ];
  },
  read(reader) {
    reader.input.text = reader.rows[reader.next++].text ?? "";
  },
  print: (input) => input.text as string,
  room: () => LONGEST,
  random() {
    throw new NoLegalInput(authorFault("noRandomText"));
  },
  starter(terms) {
    const any = { min: 0, max: LONGEST };
    return lines("rows", { count: any, length: any }).handler.starter(terms);
  },
};

/** For an input that no format describes. Any text is read, and none can be generated or shrunk. */
export const plainText: Format<{ text: string }> = {
  parts: [{ kind: "plain", handler }],
  rules: [],
  isPlain: true,
};
