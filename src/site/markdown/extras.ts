import type { Element, Nodes } from "hast";

/** What only some notes have, and so only their pages get the styles of. */
export const EXTRAS = ["callouts", "highlights", "changes", "tabs", "pictures"] as const;
export type Extra = (typeof EXTRAS)[number];

/** The extra that a piece of prose is, if any. The plugin of fences finds the others. */
export function extraOf(node: Nodes, name: string | null | undefined): Extra | undefined {
  if (name === "mark") return "highlights";
  if (name === "img" || name === "figure") return "pictures";
  const classes = (node as Partial<Element>).properties?.className;
  return Array.isArray(classes) && classes.includes("callout") ? "callouts" : undefined;
}
