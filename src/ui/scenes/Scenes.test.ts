import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { expect, test } from "vitest";
import { sceneKinds } from "../../core/scenes/kinds.ts";
import { Scenes } from "./Scenes.tsx";
import "./all-views.ts";

const html = (scene) => renderToString(h(Scenes, { scenes: [scene] }));

test.each(sceneKinds)("$kind has a view, which draws its examples", ({ kind, examples }) => {
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) {
    expect(html({ ...example, title: "" }), `Add src/ui/scenes/views/${kind}.tsx.`).toMatch(
      new RegExp(`^<div class="scene is-${kind}"><\\w`),
    );
  }
});

test("a view's own title is shown unless the scene has one", () => {
  const stack = { kind: "stack", calls: [], room: 1 };
  expect(html(stack)).toContain("Call stack");
  expect(html({ ...stack, title: "Visits" })).not.toContain("Call stack");
});
