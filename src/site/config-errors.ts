// Turns what Zod finds wrong with a config into lines that give the key, the cause and the fix.
import { z } from "astro/zod";
import { Failure } from "../core/failure.ts";
import { localized, type Message } from "../core/messages.ts";
import { languages } from "../core/text.ts";
import { unknownKey } from "./content/unknown-key.ts";

type Issue = z.core.$ZodIssue;

/** The fix that each key's error gives. */
export const fixes: z.core.$ZodRegistry<Message> = z.registry<Message>();

export function configFailure(errors: string[]): Failure {
  const lines = [...new Set(errors)].map((error) => `site.config.ts: ${error}`);
  // Astro would print a stack, which points into the engine.
  return Object.assign(new Failure(lines.join("\n")), { stack: "" });
}

export function errorsIn(config: unknown, schema: z.ZodObject): string[] {
  const issues = schema.safeParse(config).error?.issues ?? [];
  const byKey = Map.groupBy(issues, ({ path }) => path[0]);
  return [...byKey].flatMap(([key, found]) => {
    // A misspelt key is reported alone, since it is the likely cause of the value's other issues.
    const unknown = found.flatMap(unknownKeysIn);
    if (key === undefined) {
      if (unknown.length > 0) return unknown.map((name) => unknownKey(name, keysOf(schema)));
      return localized({
        en: "defineSite takes an object, as in defineSite({ title: … }).",
        ko: "defineSite에는 defineSite({ title: … })처럼 객체를 넘겨야 합니다.",
      });
    }
    if (unknown.length === 0) return found.map(({ path }) => badValue(config, schema, path));
    const place = String(key);
    return unknown.map((name) => {
      const error = unknownKey(name, keysOf(schema.shape[place]));
      return localized({ en: `in ${place}, ${error}`, ko: `${place} 안에 ${error}` });
    });
  });
}

function partsOf(schema: z.core.$ZodType): readonly z.core.$ZodType[] {
  if (schema instanceof z.ZodOptional) return partsOf(schema.unwrap());
  return schema instanceof z.ZodUnion ? schema.options : [schema];
}

function shapeOf(schema: z.core.$ZodType): z.ZodRawShape | undefined {
  return partsOf(schema).find((part) => part instanceof z.ZodObject)?.shape;
}

/** A value with no shape of its own is a text, whose keys are the languages. */
function keysOf(schema: z.core.$ZodType): readonly string[] {
  const shape = shapeOf(schema);
  return shape ? Object.keys(shape) : languages;
}

/** Names the innermost key on the path that has a fix of its own. */
function badValue(config: unknown, root: z.ZodObject, path: PropertyKey[]): string {
  let schema: z.core.$ZodType = root;
  let value = config;
  const names: string[] = [];
  for (const name of path.map(String)) {
    const inner: z.core.$ZodType | undefined = shapeOf(schema)?.[name];
    if (!inner || (names.length > 0 && !fixes.has(inner))) break;
    schema = inner;
    value = (value as Record<string, unknown>)[name];
    names.push(name);
  }
  const key = names.join(".");
  const written = JSON.stringify(value);
  const cause =
    value === undefined
      ? { en: `${key} is missing.`, ko: `${key} 항목이 없습니다.` }
      : { en: `${key} cannot be ${written}.`, ko: `${key}에 쓸 수 없는 값입니다: ${written}.` };
  return `${localized(cause)} ${localized(fixes.get(schema) ?? "")}`;
}

function unknownKeysIn(issue: Issue): string[] {
  if (issue.code === "invalid_union") return issue.errors.flat().flatMap(unknownKeysIn);
  return issue.code === "unrecognized_keys" ? issue.keys : [];
}
