import { expect, test } from "vitest";
import { escapeMarkup, scriptJson, xmlSafe } from "./escape.ts";

test("JSON in a script keeps its value and holds no tag", () => {
  const value = { title: "</script><!-- a < b" };
  expect(scriptJson(value)).not.toContain("<");
  expect(JSON.parse(scriptJson(value))).toEqual(value);
});

test("XML text loses control characters and lone surrogates, and nothing else", () => {
  expect(xmlSafe("가\u0000\u001b\ud800\uffff\n😀")).toBe("가 😀");
});

test("markup becomes text", () => {
  expect(escapeMarkup('<a b="&">')).toBe("&#60;a b=&#34;&#38;&#34;&#62;");
});
