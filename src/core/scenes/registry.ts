// One line for each kind of scene. The `Scene` type, the checks and the gallery follow from it.

export { array } from "./array.ts";
export { bars } from "./bars.ts";
export { branches } from "./branches.ts";
export { chips } from "./chips.ts";
export { counters } from "./counters.ts";
export { entries } from "./entries.ts";
export { graph } from "./graph.ts";
export { grid } from "./grid.ts";
export { group } from "./group.ts";
export { letters } from "./letters.ts";
export { numberLine } from "./number-line.ts";
export { overview } from "./overview.ts";
export { panels } from "./panels.ts";
export { pile } from "./pile.ts";
export { referencesKind } from "./references.ts";
export { stack } from "./stack.ts";
export { tokens } from "./tokens.ts";
export { tree } from "./tree.ts";
