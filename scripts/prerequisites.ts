import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInstaller, say } from "../src/cli/launcher/child.js";
import { hasMicromamba, installFromConda } from "../src/cli/launcher/conda.js";
import { installOnce } from "../src/cli/launcher/exclusive.js";
import { programmingLanguages } from "../src/languages/registry.ts";
import { toolchainOf } from "../src/languages/toolchains.ts";
import { cacheFolder } from "../src/runtime/cache-folder.js";
import { executablesIn, pathFolders } from "../src/runtime/native/executables.ts";
import { condaPrefix, installAdvice, type SystemTool } from "../src/runtime/native/system-tool.ts";
import { findChromium } from "./chromium.ts";
import { findFirefox } from "./firefox.ts";

/** A program that tests or benchmarks need, and the ways to get it, best first. */
export interface Prerequisite {
  name: string;
  present(): boolean;
  installers: (() => Promise<boolean>)[];
  advice: string;
}

async function installFromDebian(...packages: string[]): Promise<boolean> {
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  if (process.getuid?.() !== 0 || !/^ID="?debian"?$/m.test(release)) return false;
  say(`Installing ${new Intl.ListFormat("en-GB").format(packages)} from Debian.`);
  const apt = ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300"];
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  // One unreachable source fails the update, yet the packages may well be in another.
  await runInstaller([...apt, "update"], { env });
  return runInstaller([...apt, "install", "-y", "--no-install-recommends", ...packages], { env });
}

export const browser: Prerequisite = {
  name: "chromium",
  present: () => Boolean(findChromium()),
  installers: [
    () => installFromDebian("chromium", "chromium-headless-shell", "fonts-noto-cjk"),
    () => {
      say("Installing Playwright's Chromium.");
      const cli = join(import.meta.dirname, "../node_modules/@playwright/test/cli.js");
      return runInstaller([process.execPath, cli, "install", "--no-shell", "chromium"]);
    },
  ],
  advice:
    "No Chrome or Chromium was found. Set CHROME_PATH to one, or install one:\n" +
    "  npx playwright install --with-deps chromium",
};

export const firefox: Prerequisite = {
  name: "firefox",
  present: () => Boolean(findFirefox()),
  installers: [
    () => installFromDebian("firefox-esr"),
    async () => hasMicromamba() && installFromConda("firefox", condaPrefix("firefox")),
  ],
  advice: "Firefox was not found. Install it, or set FIREFOX_PATH to it.",
};

export function prerequisiteOf(tool: SystemTool): Prerequisite {
  const { name, packages } = tool;
  return {
    name,
    present: () => Boolean(tool.find()),
    installers: [
      () => installFromDebian(packages.debian),
      async () => hasMicromamba() && installFromConda(packages.conda, condaPrefix(name)),
    ],
    advice: installAdvice(tool),
  };
}

/** The compiler or interpreter of each language that needs one. */
export async function compilers(): Promise<Prerequisite[]> {
  const toolchains = await Promise.all(programmingLanguages.map(toolchainOf));
  return toolchains.flatMap(({ tool }) => (tool ? prerequisiteOf(tool) : []));
}

const actionlintPrefix = (): string => join(cacheFolder(), "actionlint");

export function findActionlint(): string | undefined {
  return executablesIn([...pathFolders(), join(actionlintPrefix(), "bin")], "actionlint")[0];
}

export const actionlint: Prerequisite = {
  name: "actionlint",
  present: () => Boolean(findActionlint()),
  installers: [async () => hasMicromamba() && installFromConda("actionlint", actionlintPrefix())],
  advice:
    "actionlint was not found. Put it on PATH, or install micromamba so that it can be fetched:\n" +
    "  brew install actionlint",
};

/** Throws the advice when the program is missing and cannot be installed. */
export async function ensure(
  { name, present, installers, advice }: Prerequisite,
  cache: string = cacheFolder(),
): Promise<void> {
  const state = join(cache, `${name}.install`);
  await installOnce(state, present, async () => {
    for (const install of installers) if ((await install()) && present()) break;
    // Even a failure is a clean end: whatever the user installs next must be accepted.
    return true;
  });
  if (!present()) throw new Error(advice);
}
