// Gives each section of a layout its kind of part.
import { Call, type Restriction } from "./draft.ts";
import { graphPart } from "./graphs.ts";
import { gridPart } from "./grids.ts";
import { type Extent, isOne, type Reading, type Table } from "./layout.ts";
import { numbersPart } from "./numbers.ts";
import type { Evidence } from "./roles.ts";
import { commandsPart, rowsPart } from "./rows.ts";
import { type Given, Scope, seenTokens } from "./scope.ts";
import { areAlike, charactersOf } from "./values.ts";

/** Wider rows are a grid, unless the program names their values. */
const MOST_COLUMNS = 4;
const MOST_NAMED_COLUMNS = 8;

async function casesPart(scope: Scope, rows: Extent): Promise<Call> {
  const each = scope.readings.map(({ blocks }) => blocks[scope.at].cases);
  const counts = each.map((cases) => cases.length);
  const parts = await draftParts(scope.evidence, each.flat(), scope.values.restrictions);
  const format = new Call("defineFormat", parts);
  return new Call("cases", scope.name("tests"), { ...scope.count(rows, counts), format });
}

async function textPart(scope: Scope, { rows, width }: Table): Promise<Call> {
  const texts = scope.blocks.flat().map(({ text }) => text);
  const options =
    width.kind === "open"
      ? scope.values.string(texts)
      : { length: scope.size(width, []), characters: charactersOf(texts) };
  if (!isOne(rows))
    return new Call("lines", scope.name("lines"), { ...scope.count(rows), ...options });
  const [{ variables }] = await scope.roles(1);
  return new Call("text", scope.name(variables[0], "s"), options);
}

async function listPart(scope: Scope, width: Extent): Promise<Call> {
  const [{ containers, isIndex }] = await scope.roles(1);
  const seen = scope.seen();
  const bound = scope.boundOf(seen, isIndex);
  // Values that stay well under a number index a table of counts, and not the input.
  const cells = scope.value(seen, { bound: bound && bound.slack <= 1 ? bound : undefined });
  const length = scope.size(
    width,
    scope.blocks.map(([{ tokens }]) => tokens.length),
  );
  return new Call("list", scope.name(containers[0], "values"), { length, cells });
}

async function tablePart(scope: Scope, table: Table): Promise<Call> {
  const { rows, unit, width } = table;
  if (unit === "command") return commandsPart(scope, rows);
  if (unit === "character") {
    const hasSpaces = scope.blocks.flat().some(({ text }) => text.includes(" "));
    return isOne(rows) || hasSpaces ? textPart(scope, table) : gridPart(scope, table);
  }
  if (isOne(rows)) return listPart(scope, width);
  if (width.kind !== "fixed" || width.count > MOST_NAMED_COLUMNS) return gridPart(scope, table);
  const roles = await scope.roles(width.count);
  const areColumns =
    width.count <= (rows.kind === "fixed" ? 2 : MOST_COLUMNS) ||
    new Set(roles.flatMap(({ variables }) => variables[0] ?? [])).size === width.count ||
    !areAlike(seenTokens(scope.seen()));
  if (!areColumns) return gridPart(scope, table);
  return (await graphPart(scope, rows, roles)) ?? rowsPart(scope, rows, roles);
}

/** The parts for some readings of one layout. Narrower guesses are added to `restrictions`. */
export async function draftParts(
  evidence: Evidence,
  readings: Reading[],
  restrictions: Restriction[],
  given: Given[] = [],
): Promise<Call[]> {
  const scope = new Scope(evidence, readings, restrictions, given);
  const parts: Call[] = [];
  for (const [at, section] of scope.layout.entries()) {
    scope.at = at;
    if (section.kind === "values") parts.push(await numbersPart(scope, section.count));
    else if (section.kind === "table") parts.push(await tablePart(scope, section));
    else parts.push(await casesPart(scope, section.rows));
  }
  return parts;
}
