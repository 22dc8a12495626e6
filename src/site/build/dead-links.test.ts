import { expect, test } from "vitest";
import { deadLinks } from "./dead-links.ts";

const page = "notes/벽/index.html";
const built = {
  base: "/b/",
  files: new Set(["index.html", page, "a b.pdf"]),
  ids: new Map([
    ["index.html", new Set()],
    [page, new Set(["시간-복잡도"])],
  ]),
};

test.each([
  "/b",
  "/b/?q=1",
  "../../",
  "/b/notes/벽",
  encodeURI("/b/notes/벽/#시간-복잡도"),
  "#시간-복잡도",
  "#",
  "#top",
  "#v1.AbC-_",
  "#:~:text=a",
  "/b/a%20b.pdf#page=2",
  "https://example.org/gone",
  "//example.org/gone",
  "mailto:a@example.org",
  "data:image/png;base64,AA",
])("%s is alive", (link) => {
  expect(deadLinks(page, [link], built)).toEqual([]);
});

test.each([
  ["#시간", { path: page, anchor: "시간" }],
  ["#v1", { path: page, anchor: "v1" }],
  ["#100%", { path: page, anchor: "100%" }],
  ["/b/#시간-복잡도", { path: "index.html", anchor: "시간-복잡도" }],
  ["/b/A%20B.pdf", { path: "A B.pdf" }],
  ["a.png", { path: "notes/벽/a.png" }],
  ["/bb/", {}],
  ["../../../", {}],
  ["C:\\Users\\a.png", {}],
  ["file:///a.png", {}],
])("%s is dead", (link, fault) => {
  expect(deadLinks(page, [link], built)).toEqual([{ page, link, ...fault }]);
});
