import { expect, test } from "vitest";
import { highlight } from "./highlight.ts";

test("neighbours of one colour share a span, and plain text and indentation have none", async () => {
  expect(await highlight('  export const a = b < f(1, "<i>"); // & c', "typescript")).toEqual([
    '  <span class=tk>export const</span> a = b &lt; <span class=tf>f</span>(<span class=tn>1</span>, <span class=ts>"&lt;i&gt;"</span>); <span class=tc>// &amp; c</span>',
  ]);
});

test("an unknown grammar gives escaped plain text", async () => {
  expect(await highlight("<b>\n\n$&", "nonsense")).toEqual(["&lt;b&gt;", "", "$&amp;"]);
});
