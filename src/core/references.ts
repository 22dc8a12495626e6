import type { Tone } from "./look.ts";
import type { Action, ReferencesScene, Slot } from "./scene.ts";

export type Nested = readonly (number | string | Nested)[];

export interface Variable {
  name: string;
  tone?: Tone;
  value: Nested;
}

/** Adds a colour or an action to one slot of one real array. */
export type Decorate = (array: Nested, index: number) => { tone?: Tone; action?: Action };

/** Boxes and arrows for real arrays: two references share a box only if they share the object. */
export function references(variables: readonly Variable[], decorate?: Decorate): ReferencesScene {
  const arrays: Nested[] = [];
  const boxOf = (array: Nested): number =>
    arrays.includes(array) ? arrays.indexOf(array) : arrays.push(array) - 1;
  const named = variables.map(({ name, tone, value }) => ({ name, tone, box: boxOf(value) }));
  const boxes: ReferencesScene["boxes"] = [];
  // `arrays` grows as rows are met, and the loop goes on to those too.
  for (const array of arrays) {
    const slots = array.map((item, index): Slot => {
      const content = typeof item === "object" ? { box: boxOf(item) } : { value: String(item) };
      return { ...content, ...decorate?.(array, index) };
    });
    boxes.push({ slots });
  }
  return { kind: "references", variables: named, boxes };
}
