import type { Callable, Parameter, ValueType } from "../runnable/runnable.ts";
import { hollow, NAME, splitList, uncalled } from "../runnable/text.ts";

const CLASS = new RegExp(String.raw`\bclass\s+(${NAME})[^{]*\{(\s*)\}?`, "dgu");
/** In a class whose bodies are hollow: all before the name, the name, and the parameters. */
const METHOD = new RegExp(
  String.raw`(?<=^|[;}])([^;{}=()]*[\s>\]])(${NAME})\s*\(([^(){};]*)\)[\w\s,.]*\{`,
  "gu",
);
const PARAMETER = new RegExp(String.raw`^(.*[\s>\].])(${NAME})([\s[\]]*)$`, "su");

const SCALARS: [RegExp, Exclude<ValueType["kind"], "integer" | "list">][] = [
  [/^(double|float)$/i, "decimal"],
  [/^boolean$/i, "boolean"],
  [/^String$/, "string"],
  [/^(char|Character)$/, "character"],
  [/^TreeNode$/, "tree"],
  [/^ListNode$/, "linked"],
];
const BITS = new Map(Object.entries({ byte: 8, short: 16, int: 32, integer: 32, long: 64 }));

/** Nothing for a type that JSON cannot stand for. */
function typeOf(written: string): ValueType | undefined {
  const [, inArray, inList] =
    /^(.+)\[\]$|^(?:java\.util\.)?(?:List|ArrayList|LinkedList|Collection)<(.+)>$/.exec(written) ??
    [];
  if (inArray || inList) {
    const of = typeOf(inArray ?? inList);
    return of && { kind: "list", of, written };
  }
  const bits = BITS.get(written.toLowerCase());
  if (bits) return { kind: "integer", bits, written };
  const kind = SCALARS.find(([pattern]) => pattern.test(written))?.[1];
  return kind && { kind, written };
}

function parameterOf(text: string): Parameter | undefined {
  const [, before = "", name, after = ""] = PARAMETER.exec(text) ?? [];
  const type = typeOf((before + after).replace(/\bfinal\b|@\w+|\s/g, "").replace("...", "[]"));
  return type && { name, type };
}

interface Method {
  owner: string;
  name: string;
  /** Its modifiers and its return type. */
  head: string;
  list: string;
}

/** Those that a driver can call: it has no arguments for a constructor. */
function methodsIn(code: string): Method[] {
  return [...hollow(code, "{}").matchAll(CLASS)].flatMap(({ 1: owner, indices }) => {
    const body = hollow(code.slice(...(indices?.[2] ?? [])), "{}");
    const all = [...body.matchAll(METHOD)].map(([, head, name, list]) => ({
      owner,
      name,
      head,
      list,
    }));
    const constructors = all.filter(({ name }) => name === owner);
    if (constructors.length > 0 && constructors.every(({ list }) => list.trim())) return [];
    return all.filter(
      ({ name, head }) => name !== owner && name !== "main" && !/\bprivate\b/.test(head),
    );
  });
}

function callableOf({ owner, name, head, list }: Method): Callable | undefined {
  const parameters = splitList(list).map(parameterOf);
  if (!parameters.every((each) => each !== undefined)) return undefined;
  const [isVoid, returnsNode] = [/\bvoid\s*$/.test(head), /\b(Tree|List)Node\b/.test(head)];
  return { owner, name, parameters, isVoid, returnsNode };
}

/** The methods of this name, those of `Solution` first. One with a parameter that JSON cannot stand for is `undefined`. */
export function overloadsOf(name: string, code: string): (Callable | undefined)[] {
  return methodsIn(code)
    .filter((method) => method.name === name)
    .sort((a, b) => Number(b.owner === "Solution") - Number(a.owner === "Solution"))
    .map(callableOf);
}

/** A method named `solution`, or else the public one of `Solution` that is no helper of another. */
export function callableIn(code: string): Callable | undefined {
  const methods = methodsIn(code);
  const ofSolution = methods.filter(({ owner }) => owner === "Solution");
  const isPublic = ({ head }: Method): boolean => /\bpublic\b/.test(head);
  const certain = [
    methods.filter(({ name }) => name === "solution"),
    ofSolution.filter(isPublic),
    ofSolution,
  ].find((group) => group.length > 0);
  const method = uncalled(certain ?? methods.filter(isPublic), code);
  const callable = method && callableOf(method);
  return callable && { ...callable, isGuess: !certain };
}
