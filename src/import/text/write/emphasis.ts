import type { Delete, Emphasis, Strong } from "mdast";
import type { ConstructName, Handle } from "mdast-util-to-markdown";

const STYLES = {
  strong: { mark: "**", tag: "strong", construct: "strong" },
  emphasis: { mark: "*", tag: "em", construct: "emphasis" },
  delete: { mark: "~~", tag: "del", construct: "strikethrough" },
} as const;
const WORD = /[\p{L}\p{N}]/u;
/** Next to these, an emphasis delimiter works even if punctuation is on its other side. */
const BOUNDARY = /^[\s!-/:-@[-`{-~]?$/;
/** The site's parser allows the same next to Hangul, for `*` and `**`. */
const HANGUL = /[가-힣]/;

/**
 * Markdown's marks where they are sure to be read as meant, and tags elsewhere. The library's own
 * handlers search for marks that work, in quadratic time, and write letters as entities.
 */
const handle: Handle = (node: Strong | Emphasis | Delete, _parent, state, info) => {
  const [first] = node.children;
  const isBoth =
    node.children.length === 1 && [node.type, first.type].sort().join() === "emphasis,strong";
  const styles = (isBoth ? [node, first as Strong] : [node]).map(({ type }) => STYLES[type]);
  const mark = styles.map((style) => style.mark).join("");
  const isNested = styles.some(({ construct }) => state.stack.includes(construct as ConstructName));

  const exits = styles.map(({ construct }) => state.enter(construct as ConstructName));
  const inner = state.containerPhrasing(isBoth ? (first as Strong) : node, {
    ...info,
    before: mark[0],
    after: mark[0],
  });
  for (const exit of exits) exit();

  const isFlanking = (inside: string, outside: string) =>
    inside !== mark[0] &&
    outside !== mark[0] &&
    (WORD.test(inside) || BOUNDARY.test(outside) || (mark !== "~~" && HANGUL.test(outside)));
  // The site shows the stars of `a**b**c` as typed.
  const isProduct = [info.before.slice(-1) + inner[0], inner.slice(-1) + info.after[0]].every(
    (sides) => mark !== "~~" && /^[a-z\d)\]][a-z\d(]$/i.test(sides),
  );
  if (
    !isNested &&
    !isProduct &&
    isFlanking(inner[0], info.before.slice(-1)) &&
    isFlanking(inner.slice(-1), info.after.slice(0, 1))
  ) {
    return mark + inner + mark;
  }
  return styles.reduce((text, { tag }) => `<${tag}>${text}</${tag}>`, inner);
};

export const emphasis = Object.assign(handle, {
  peek: (node: Strong | Emphasis | Delete) => STYLES[node.type].mark,
});
