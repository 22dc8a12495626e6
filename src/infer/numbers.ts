// The part for one line of named values.
import { Call, type Options } from "./draft.ts";
import { extentsOf, isSize, type Layout } from "./layout.ts";
import { LETTERS, RANGE_END, type Scope, seenTokens } from "./scope.ts";
import { areAlike, areSmallWholes } from "./values.ts";

const SIZE_NAMES = [..."NMKLQ"];

/** The least value of a number at which each size that it gives is at least 1. */
function floorOf(layout: Layout, at: number): number {
  const less = layout
    .flatMap(extentsOf)
    .map((extent) => (extent.kind === "size" && extent.of[0] === at ? extent.formula : ""))
    .map((formula) => Number(/- (\d)/.exec(formula)?.[1] ?? 0));
  return 1 + Math.max(...less);
}

export async function numbersPart(scope: Scope, count: number): Promise<Call> {
  const { values, layout } = scope;
  const roles = await scope.roles(count);
  const places = roles.map((_, place) => values.names.length + place);
  const [array] = roles[0].containers;
  const isList =
    count > 2 &&
    roles.every(
      ({ variables, containers }) => containers[0] === array && (array || !variables[0]),
    ) &&
    !places.some((at) => isSize(layout, at)) &&
    areAlike(seenTokens(scope.seen()));
  if (isList && new Set(roles.map(({ variables }) => variables[0])).size < count) {
    const options = { length: { min: count, max: count }, cells: scope.value(scope.seen()) };
    values.names.push(...places.map(() => undefined));
    return new Call("list", scope.name(array, "values"), options);
  }

  const fields: Options = {};
  for (const [place, { variables, containers, isIndex }] of roles.entries()) {
    const [seen, at] = [scope.column(place), places[place]];
    if (!isSize(layout, at) && !areSmallWholes(seenTokens(seen))) {
      const value = scope.value(seen);
      values.names.push(undefined);
      if (count === 1 && value instanceof Call && value.name === "word") {
        return new Call("text", scope.name(variables[0], containers[0], "s"), value.args[0]);
      }
      fields[scope.name(variables[0], ...LETTERS)] = value;
      continue;
    }
    const countsCases = layout[scope.at + 1]?.kind === "cases";
    const usual = countsCases ? ["T"] : isSize(layout, at) || count === 1 ? SIZE_NAMES : [];
    const name = scope.name(variables[0], ...usual, ...LETTERS);
    const isEnd =
      name.length > 1 &&
      RANGE_END.test(name) &&
      seen.every((each) => Number(each.token.text) >= Number(each.scope[at - 1]?.text));
    const value = isSize(layout, at)
      ? values.whole(seen, { floor: floorOf(layout, at) })
      : scope.value(seen, {
          bound: scope.boundOf(seen, isIndex && scope.at > 0),
          above: isEnd ? values.names[at - 1] : undefined,
        });
    fields[name] = value;
    values.names.push(value instanceof Call ? undefined : name);
    if (!(value instanceof Call)) scope.limits[at] = value as Options;
  }
  return new Call("numbers", fields);
}
