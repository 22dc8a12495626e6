// The parts for lines with named columns: rows and commands.
import { Call, type Options } from "./draft.ts";
import { walksAGrid } from "./graphs.ts";
import type { Extent, Line } from "./layout.ts";
import type { Role } from "./roles.ts";
import { claim, LETTERS, RANGE_END, type Scope } from "./scope.ts";

const areDistinct = (lines: Line[]): boolean =>
  new Set(lines.map(({ text }) => text)).size === lines.length;

/** `roles` has one for each column. */
export function rowsPart(scope: Scope, rows: Extent, roles: Role[]): Call {
  const { restrictions } = scope.values;
  const takers = (name: string): number =>
    roles.filter(({ containers }) => containers.includes(name)).length;
  const taken = new Set<string>();
  const columns: Options = {};
  for (const [place, { variables, containers, isIndex }] of roles.entries()) {
    const seen = scope.column(place);
    const previous = [...taken].at(-1);
    // Parallel arrays name their columns.
    const others =
      roles.length > 1 ? [containers.find((name) => takers(name) === 1), ...LETTERS] : ["value"];
    const name = claim(taken, [variables[0], ...others]);
    const bound = scope.boundOf(seen, isIndex);
    const isAbove =
      place > 0 &&
      scope.column(place - 1).every(({ token }, at) => +token.text <= +seen[at].token.text);
    const isRange =
      bound !== undefined &&
      (columns[`${previous}`] as Options | undefined)?.max === bound.text &&
      !walksAGrid(scope.evidence.program);
    const above = isAbove && (isRange || RANGE_END.test(name)) ? previous : undefined;
    const value = scope.value(seen, { bound, above });
    columns[name] = value;
    if (isAbove && !above && !(value instanceof Call)) {
      restrictions.push({ target: value as Options, options: { min: previous } });
    }
  }
  const target = { ...scope.count(rows), columns };
  if (scope.blocks.every(areDistinct)) restrictions.push({ target, options: { distinct: true } });
  const array = roles[0].containers.find((name) => takers(name) === roles.length);
  return new Call("rows", scope.name(array, "items"), target);
}

export async function commandsPart(scope: Scope, rows: Extent): Promise<Call> {
  const commands: Options = {};
  for (const [keyword, lines] of Map.groupBy(scope.blocks.flat(), ({ tokens }) => tokens[0].text)) {
    const taken = new Set(["command"]);
    const values: Options = {};
    const { length } = lines[0].tokens;
    // Only the first sample is traced, and it may lack this command.
    const roles = scope.blocks[0].includes(lines[0]) ? await scope.roles(length, lines[0]) : [];
    for (let place = 1; place < length; place++) {
      const seen = scope.seen(({ tokens }) => (tokens[0].text === keyword ? [tokens[place]] : []));
      const bound = scope.boundOf(seen, roles[place]?.isIndex);
      values[claim(taken, [roles[place]?.variables[0], ..."xyzw"])] = scope.value(seen, { bound });
    }
    commands[keyword] = values;
  }
  return new Call("commands", scope.name("commands"), { ...scope.count(rows), commands });
}
