// Tells a graph or a tree from other rows of numbers, and what kind it is.
import { Call, type Options } from "./draft.ts";
import { type Extent, isSize, type Line, replaced } from "./layout.ts";
import type { Program } from "./program.ts";
import type { Role } from "./roles.ts";
import { type Scope, seenTokens } from "./scope.ts";
import { areSmallWholes, least } from "./values.ts";

/** The edges of one sample or case, between vertices that count from 0. */
interface Graph {
  vertices: number;
  edges: [from: number, to: number][];
}

const GRAPH_WORDS =
  /graph|adj|edge|vertex|parent|union|\btree\b|degree|dijk|floyd|kruskal|\broads?\b|\blink\b/i;
const GRID_WORDS = /\b(d[xyrc]|drow|dirs?|deltas?)\b|[[({]\s*0,\s*-1\s*[,\])}]/i;
const ORDER_WORDS = /degree|indeg|topolog/i;
const MOST_SWAPS = 8;

export const walksAGrid = (program: Program): boolean => program.mentions(GRID_WORDS);

function reachesAll({ vertices, edges }: Graph, isDirected: boolean): boolean {
  const reached = new Set([0]);
  for (const vertex of reached) {
    for (const [from, to] of edges) {
      if (from === vertex) reached.add(to);
      if (to === vertex && !isDirected) reached.add(from);
    }
  }
  return reached.size === vertices;
}

function isAcyclic({ edges }: Graph): boolean {
  const targets = new Set(edges.map(([, to]) => to));
  const rest = edges.filter(([from]) => targets.has(from));
  return (
    rest.length === 0 || (rest.length < edges.length && isAcyclic({ vertices: 0, edges: rest }))
  );
}

function areDistinct({ edges }: Graph, isDirected: boolean): boolean {
  const keys = edges.map(([from, to]) => `${isDirected || from < to ? [from, to] : [to, from]}`);
  return new Set(keys).size === keys.length;
}

/** Whether the answer changes when an edge is turned round. */
async function heedsDirection(program: Program, sample: string, edges: Line[]): Promise<boolean> {
  const turned = (text: string, { tokens: [from, to] }: Line): string =>
    replaced(replaced(text, to, from.text), from, to.text);
  const trials = [edges.reduce(turned, sample)];
  trials.push(...edges.slice(0, MOST_SWAPS).map((edge) => turned(sample, edge)));
  const answer = await program.answer(sample);
  for (const trial of trials) if ((await program.answer(trial)) !== answer) return true;
  return false;
}

/** The place of the number that counts the vertices, if the rows are edges. */
function verticesOf(scope: Scope, rows: Extent, roles: Role[], first: number): number | undefined {
  const { program } = scope.evidence;
  const counter = rows.kind === "size" ? rows : undefined;
  const at = scope.values
    .boundsOf([...scope.column(0), ...scope.column(1)])
    .filter(({ text }) => first === 1 || text.endsWith(" - 1"))
    .find((bound) => counter?.formula !== "X" || counter.of[0] !== bound.at)?.at;
  if (at === undefined || walksAGrid(program)) return undefined;
  // One end picks a list, which takes the other. Coordinates and parallel arrays can look like that.
  const fillsLists =
    [0, 1].some((end) => roles[end].isIndex && roles[1 - end].containers[0]) &&
    new Set(roles.flatMap(({ containers }) => containers[0] ?? [])).size === 1 &&
    !roles.some(({ variables }) => /^[xyr]$/i.test(variables[0]));
  const isGraph =
    program.mentions(GRAPH_WORDS) ||
    (fillsLists && !isSize(scope.layout, at)) ||
    (counter?.formula === "X - 1" && counter.of[0] === at);
  return isGraph ? at : undefined;
}

/** Nothing if the rows are not edges. `roles` has one for each column. */
export async function graphPart(
  scope: Scope,
  rows: Extent,
  roles: Role[],
): Promise<Call | undefined> {
  if (roles.length < 2 || roles.length > 3) return undefined;
  const ends = seenTokens([...scope.column(0), ...scope.column(1)]);
  const first = Math.min(1, least(ends.map(({ text }) => Number(text))));
  const at = areSmallWholes(ends) && first >= 0 ? verticesOf(scope, rows, roles, first) : undefined;
  if (at === undefined) return undefined;

  const { evidence, values, blocks } = scope;
  const counts = scope.readings.map((reading) => Number(reading.scope[at].text));
  scope.vertices = at;
  values.lower(scope.limits[at], counts, 2);
  const graphs = blocks.map((lines, place) => ({
    vertices: counts[place],
    edges: lines.map(({ tokens: [from, to] }): Graph["edges"][0] => [
      +from.text - first,
      +to.text - first,
    ]),
  }));
  const always = (holds: (graph: Graph) => boolean): true | undefined =>
    graphs.every(holds) || undefined;
  const isDirected = await heedsDirection(evidence.program, evidence.sample, blocks[0]);
  const connected = always((graph) => reachesAll(graph, isDirected));
  const name = scope.name("edges");
  const vertices = values.names[at];
  const options = {
    first: first === 0 ? 0 : undefined,
    weight: roles.length === 3 ? scope.value(scope.column(2)) : undefined,
    directed: isDirected || undefined,
  };
  const isCountedApart = rows.kind === "size" && rows.of[0] !== at;
  if (
    connected &&
    !isCountedApart &&
    always((graph) => graph.edges.length === graph.vertices - 1)
  ) {
    return new Call("tree", name, { vertices, ...options });
  }

  // What every sample keeps to is kept, as long as a reader who breaks it is only warned.
  const acyclic = isDirected ? always(isAcyclic) : undefined;
  const { count: edges, until } = scope.count(rows);
  const target: Options = {
    vertices,
    edges,
    until,
    ...options,
    acyclic: evidence.program.mentions(ORDER_WORDS) ? acyclic : undefined,
    connected: isDirected ? undefined : connected,
    distinct: always((graph) => areDistinct(graph, isDirected)),
    loops: graphs.some((graph) => graph.edges.some(([from, to]) => from === to)) || undefined,
  };
  if (acyclic) values.restrictions.push({ target, options: { acyclic } });
  if (connected) values.restrictions.push({ target, options: { connected } });
  return new Call("graph", name, target);
}
