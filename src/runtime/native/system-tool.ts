import { join } from "node:path";
import { localized } from "../../core/messages.ts";
import type { Text } from "../../core/text.ts";
import { cacheFolder } from "../cache-folder.js";
import { MissingToolchain } from "./toolchain.ts";

/** A compiler or interpreter that the user installs: how to find it, and how to get it. */
export interface SystemTool<Found = unknown> {
  /** Names its folder in the cache. */
  name: string;
  find(): Found | undefined;
  /** Says what was looked for, and leads into the command that installs it. */
  notFound: Text;
  packages: { debian: string; conda: string };
  /** The commands that install it where there is no apt-get. */
  commands: Partial<Record<NodeJS.Platform, string>>;
}

/** Where a tool from conda-forge is put. */
export const condaPrefix = (name: string): string => join(cacheFolder(), `${name}-conda`);

export function installAdvice({ notFound, packages, commands }: SystemTool): string {
  const command = commands[process.platform] ?? `sudo apt-get install ${packages.debian}`;
  return `${localized(notFound)}\n  ${command}`;
}

const found = new Map<SystemTool, unknown>();

/** Looks for the tool once. Throws a `MissingToolchain` when it is not there. */
export function installed<Found>(tool: SystemTool<Found>): Found {
  const installation = found.get(tool) ?? tool.find();
  if (!installation) throw new MissingToolchain(installAdvice(tool));
  found.set(tool, installation);
  return installation as Found;
}
