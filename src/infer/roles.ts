// Finds what a program does with a token, by changing it and comparing the two traces.
import { Events, isObject } from "../core/trace/events.ts";
import { EVENT, GLOBALS, NONE, payloadOf, type Trace } from "../core/trace/trace.ts";
import { isWhole, replaced, type Token } from "./layout.ts";
import type { Program } from "./program.ts";

export interface Role {
  /** The variables and fields that take it, in order. */
  variables: string[];
  /** The variables whose arrays or collections take it, in order. */
  containers: string[];
  /** It picks a cell, as it is or less one. */
  isIndex: boolean;
}

/** What can be found out about one sample. */
export interface Evidence {
  program: Program;
  sample: string;
  roleOf(token: Token): Promise<Role>;
}

export const NO_ROLE: Role = { variables: [], containers: [], isIndex: false };

/** Names for text on its way in, and for what a program computes. */
const UNTELLING =
  /^(_+|this|self|st|br|sc|rl|stdin|inp?|ipt|inputs?(Data|Arr\w*|Lines?|_\w+)?|lines?|tokens?|split\w*|te?mp\d?|val|el|elem|item|rest|row|args|dp|memo|visit\w*|ans(wer)?|res(ult)?|sum|total|max|min|cur\w*|now)$/i;
const NAME = /^[\p{L}_][\p{L}\d_]*$/u;
/** The input has been stored long before this. */
const MOST_EVENTS = 200_000;

/** An event that has a twin in the other run: the same turn of the same statement. */
interface Fact {
  kind: "variable" | "index";
  text: string;
  object: number;
  /** The variable, or the code of the index. */
  name: string;
}

interface Facts {
  facts: Map<string, Fact>;
  /** How often each object was given each value. */
  items: Map<number, Map<string, number>>;
  /** For each object, the first variable that holds it, or else the object that does. */
  holders: Map<number, string | number>;
  /** The value that each call returned, by its scope. */
  returned: Map<number, string>;
}

function factsOf(trace: Trace): Facts {
  const events = new Events(trace);
  const all: Facts = {
    facts: new Map(),
    items: new Map(),
    holders: new Map(),
    returned: new Map(),
  };
  const turns = new Map<string, number>();
  const shapes = new Map<number, string>();
  const calls: number[] = [];
  const add = (place: string, fact: Fact): void => {
    const turn = turns.get(place) ?? 0;
    turns.set(place, turn + 1);
    all.facts.set(`${place} ${turn}`, fact);
  };
  const fills = new Map<number, string>();
  const count = (object: number, text: string, more: number): void => {
    const counts = all.items.get(object) ?? new Map<string, number>();
    all.items.set(object, counts.set(text, (counts.get(text) ?? 0) + more));
  };
  for (let event = 0; event < Math.min(events.count, MOST_EVENTS); event++) {
    const [kind, site, object] = [events.kind(event), events.site(event), events.object(event)];
    const [value, key] = [events.value(event), events.text(events.key(event))];
    const text = events.text(value);
    if (kind === EVENT.call) calls.push(object);
    if (kind === EVENT.return) all.returned.set(calls.pop() ?? GLOBALS, text);
    if (kind === EVENT.make) {
      shapes.set(object, trace.types[site].shape);
      fills.set(object, text);
      count(object, text, Number(key) || 0);
    }
    if (kind !== EVENT.read && kind !== EVENT.write && kind !== EVENT.insert) continue;
    const shape = shapes.get(object);
    const isNamed = kind === EVENT.write && (!shape || shape === "object");
    const name = key.replace(/.*\./, "");
    if (kind !== EVENT.read && isObject(value)) {
      const held = payloadOf(value);
      const isVariable = isNamed && !shape;
      if (isVariable && UNTELLING.test(name)) continue;
      // A row is known by its table, even if a variable held it first.
      const holder = all.holders.get(held);
      if (holder === undefined || (!isVariable && typeof holder === "string" && calls.length < 3)) {
        all.holders.set(held, isVariable ? name : object);
      }
    } else if (isNamed) {
      add(`name ${site} ${name}`, { kind: "variable", text, object, name });
    }
    if (kind !== EVENT.read && shape && !isObject(value)) {
      count(object, text, 1);
      // A write with no site gives a new object's contents, in place of what filled it.
      if (site === NONE) count(object, fills.get(object) ?? "", -1);
    }
    if (!isNamed && kind !== EVENT.insert && site !== NONE) {
      const range = trace.sites[site].parts?.[1] ?? trace.sites[site].range;
      add(`index ${site} ${kind}`, { kind: "index", text: key, object, name: events.code(range) });
    }
  }
  return all;
}

function rootName({ holders }: Facts, object: number): string | undefined {
  let holder: string | number | undefined = object;
  for (let depth = 0; typeof holder === "number" && depth < 5; depth++)
    holder = holders.get(holder);
  return typeof holder === "string" ? holder : undefined;
}

/** A value close to the token's, and smaller where it can be, so that a count or an index stays safe. */
function neighbour(text: string): string {
  if (isWhole(text)) return `${BigInt(text) + (BigInt(text) > 1n ? -1n : 1n)}`;
  const other = (last: string): string =>
    /\d/.test(last) ? (last === "1" ? "0" : "1") : last === "a" ? "b" : "a";
  return text.replace(/.$/u, other);
}

function roleFrom(original: Facts, changed: Facts, old: string, other: string): Role {
  const role: Role = { variables: [], containers: [], isIndex: false };
  const lessOne = (text: string): string => (isWhole(text) ? `${BigInt(text) - 1n}` : text);
  for (const [place, { kind, text, object, name }] of changed.facts) {
    const before = original.facts.get(place)?.text;
    const isExact = text === other && before === old;
    if (!isExact && !(text === lessOne(other) && before === lessOne(old))) continue;
    if (kind === "index") {
      // A loop that merely starts from the value does not count.
      const names = name.split(/[^\p{L}\d_]+/u);
      role.isIndex ||=
        !/[+*]/.test(name) && (names.includes(role.variables[0]) || /[[(]/.test(name));
    }
    // A function that returns the value is the program's own reader.
    const isReaders = changed.returned.get(object) === text && role.variables.length === 0;
    if (kind === "variable" && NAME.test(name) && !UNTELLING.test(name) && !isReaders) {
      role.variables.push(name);
    }
  }
  for (const [object, counts] of changed.items) {
    const gain = (text: string): number =>
      (counts.get(text) ?? 0) - (original.items.get(object)?.get(text) ?? 0);
    const swaps = (from: string, to: string): boolean => gain(from) < 0 && gain(to) > 0;
    const name =
      (swaps(old, other) || swaps(lessOne(old), lessOne(other))) && rootName(changed, object);
    if (name && NAME.test(name)) role.containers.push(name);
  }
  return role;
}

export async function evidenceOf(program: Program, sample: string): Promise<Evidence> {
  const factsFor = async (input: string): Promise<Facts | undefined> => {
    const trace = await program.trace(input);
    return trace && factsOf(trace);
  };
  const original = await factsFor(sample);
  const roles = new Map<string, Role>();
  async function roleOf(token: Token): Promise<Role> {
    const other = neighbour(token.text);
    const input = replaced(sample, token, other);
    const changed = original && !roles.has(input) && (await factsFor(input));
    if (changed) roles.set(input, roleFrom(original, changed, token.text, other));
    return roles.get(input) ?? NO_ROLE;
  }
  return { program, sample, roleOf };
}
