import { fromHtml } from "hast-util-from-html";
import { visit as library } from "unist-util-visit";
import { expect, test } from "vitest";
import { SKIP, visit } from "./visit.ts";

test.each([undefined, "element", { tagName: "b" }])("it walks as the library does: %j", (check) => {
  const [ours, theirs] = [visit, library].map((walk) => {
    const tree = fromHtml("<p>a<b>b<b>c</b></b><i><b>d</b></i><u><b>e</b>f</u></p><b>g</b>");
    const seen = [];
    walk(tree, check, (node, index, parent) => {
      seen.push([node.tagName ?? node.value, index, parent?.tagName]);
      if (node.tagName === "i") return SKIP;
      if (node.tagName !== "u") return;
      parent.children.splice(index, 1, ...node.children);
      return index;
    });
    return seen;
  });
  expect(ours).toEqual(theirs);
  expect(ours.length).toBeGreaterThan(4);
});
