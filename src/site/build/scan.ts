import { Parser } from "htmlparser2";
import { languagesRunBy } from "../judge/runtimes.ts";

/** Markup that the policy blocks. With a `url`, it works if that host is allowed. */
export interface Restricted {
  markup: string;
  url?: string;
}

/** All that the policy, the link check and the sandbox need of one HTML file. */
export interface Scan {
  ids: Set<string>;
  links: Set<string>;
  /** The text of each inline script that a browser would run. */
  scripts: string[];
  restricted: Restricted[];
  /** The ids of the programming languages that a reader can run there. */
  runs: Set<string>;
  hasPolicy: boolean;
  /** The offset in bytes at which a policy belongs: after the charset, and before any script. */
  policyAt: number;
}

const RUNS = /^(module|importmap|speculationrules|(text|application)\/(java|ecma)script|)$/i;
const REMOTE = /^(https?:)?\/\//i;
const LOADS = /\b(stylesheet|preload|modulepreload|manifest)\b/i;

function restrictedIn(name: string, attributes: Record<string, string>): Restricted[] {
  const { src = "", href = "", rel = "" } = attributes;
  if (name === "embed" || name === "object") return [{ markup: `<${name}>` }];
  const found: Restricted[] = [];
  if (name !== "img" && REMOTE.test(src))
    found.push({ markup: `<${name} src="${src}">`, url: src });
  if (LOADS.test(rel) && REMOTE.test(href) && attributes.as !== "image") {
    found.push({ markup: `<link href="${href}">`, url: href });
  }
  for (const key in attributes)
    if (key.startsWith("on")) found.push({ markup: `<${name} ${key}>` });
  return found;
}

export function scan(html: string): Scan {
  const found: Scan = {
    ids: new Set(),
    links: new Set(),
    scripts: [],
    restricted: [],
    runs: new Set(),
    hasPolicy: false,
    policyAt: Buffer.byteLength(
      /^(\s*<!doctype[^>]*>)?(\s*<html[^>]*>)?(\s*<head(\s[^>]*)?>)?(\s*<meta charset[^>]*>)?/i.exec(
        html,
      )?.[0] ?? "",
    ),
  };
  let script: string | undefined;
  new Parser({
    onopentag(name, attributes) {
      const { id, href, src, poster, srcset, type = "" } = attributes;
      if (id) found.ids.add(id);
      if (name === "a" && attributes.name) found.ids.add(attributes.name);
      for (const link of [href, src, poster]) if (link) found.links.add(link);
      for (const [, link] of srcset?.matchAll(/([^\s,]\S*?)(?:,?$|,\s|\s[^,]*)/g) ?? []) {
        found.links.add(link);
      }
      for (const language of languagesRunBy(attributes)) found.runs.add(language);
      if (name === "script" && src === undefined && RUNS.test(type.trim())) script = "";
      if (/^content-security-policy$/i.test(attributes["http-equiv"] ?? "")) found.hasPolicy = true;
      found.restricted.push(...restrictedIn(name, attributes));
    },
    ontext(text) {
      if (script !== undefined) script += text;
    },
    onclosetag() {
      // A browser changes line ends before it hashes.
      if (script) found.scripts.push(script.replace(/\r\n?/g, "\n"));
      script = undefined;
    },
  }).end(html);
  return found;
}
