// Tells swapped step comments from a program that only does things in another order.
import { indentOf, type SourceLine } from "../problems/cut.ts";
import { lights } from "../site/code/lights.ts";

/** How often something happened in one run, and how many steps came before its first time. */
export interface Tally {
  count: number;
  first: number;
}

/** A step's comment in a program. */
export interface Marker {
  name: string;
  /** From 1. */
  line: number;
  /** One for each input. */
  tallies: Tally[];
}

export const NEVER: Tally = { count: 0, first: Infinity };

export function tally<Key>(tallies: Map<Key, Tally>, key: Key, time: number): void {
  const { count, first } = tallies.get(key) ?? NEVER;
  tallies.set(key, { count: count + 1, first: Math.min(first, time) });
}

/**
 * The names and operators of the lines that some steps light, in a spelling that languages share.
 * A block's opener is left out: it goes to whichever step comes first, and so says nothing of which that is.
 */
function wordsLitBy(lines: SourceLine[], isWanted: (step: SourceLine) => boolean): Set<string> {
  const named = lines.map((line) => {
    if (!line.step) return line;
    return { ...line, step: isWanted(line) ? [`${indentOf(line.text)}`] : [] };
  });
  const lit = [...lights(named)].flatMap(([{ text }, depths]) =>
    depths.some((depth) => indentOf(text) >= Number(depth)) ? text : [],
  );
  const code = lit
    .join(" ")
    .toLowerCase()
    .replaceAll("_", "")
    .replace(/([!=]=)=/g, "$1");
  return new Set(code.match(/[\p{L}\d]+|[-+*/<>=!]+/gu));
}

const likeness = (a: Set<string>, b: Set<string>): number =>
  a.intersection(b).size / (a.union(b).size || 1);

/**
 * The pairs of markers that agree with the solver only if they trade names. A mere difference is no
 * fault, since a program may try directions in another order, or stop sooner.
 */
export function swappedMarkers(
  program: { lines: SourceLine[]; markers: Marker[] },
  solver: { lines: SourceLine[]; runs: Map<string, Tally>[] },
): [Marker, Marker][] {
  const { markers } = program;
  const wanted = (name: string): Tally[] => solver.runs.map((run) => run.get(name) ?? NEVER);

  function swapped(a: Marker, b: Marker): boolean {
    const given = (name: string, isTraded: boolean): Tally[] => {
      const nameOf = (each: Marker): string =>
        isTraded && each === a ? b.name : isTraded && each === b ? a.name : each.name;
      const own = markers.filter((each) => nameOf(each) === name);
      return solver.runs.map((_, at) => ({
        count: own.reduce((sum, { tallies }) => sum + tallies[at].count, 0),
        first: Math.min(...own.map(({ tallies }) => tallies[at].first)),
      }));
    };
    const [rightA, rightB] = [wanted(a.name), wanted(b.name)];
    const countsAgree = (isTraded: boolean): boolean =>
      [a.name, b.name].every((name) =>
        given(name, isTraded).every(({ count }, at) => count === wanted(name)[at].count),
      );
    const orderAgrees = (isTraded: boolean): boolean => {
      const [ownA, ownB] = [given(a.name, isTraded), given(b.name, isTraded)];
      return ownA.every(
        ({ first }, at) => first < ownB[at].first === rightA[at].first < rightB[at].first,
      );
    };
    if (!countsAgree(true)) return false;
    const isOnlyOrder = countsAgree(false);
    if (isOnlyOrder && (orderAgrees(false) || !orderAgrees(true))) return false;

    // Two statements may have changed places along with their comments. Then the code shows it.
    const [codeA, codeB] = [a, b].map(({ line }) =>
      wordsLitBy(program.lines, ({ index }) => index + 1 === line),
    );
    const [stepA, stepB] = [a, b].map(({ name }) =>
      wordsLitBy(solver.lines, ({ step }) => Boolean(step?.includes(name))),
    );
    const gain =
      likeness(codeA, stepB) +
      likeness(codeB, stepA) -
      (likeness(codeA, stepA) + likeness(codeB, stepB));
    return isOnlyOrder ? gain > 0 : gain >= 0;
  }

  return markers.flatMap((a, at) =>
    markers
      .slice(at + 1)
      .flatMap((b): [Marker, Marker][] => (a.name !== b.name && swapped(a, b) ? [[a, b]] : [])),
  );
}
