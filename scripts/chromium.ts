import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";
import { executablesIn, isExecutable, pathFolders } from "../src/runtime/native/executables.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome", "chrome"];
const SHELLS = ["chromium-headless-shell", "chrome-headless-shell"];

function usualPlaces(): string[] {
  if (process.platform === "darwin") {
    return ["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
      ["Google Chrome", "Chromium"].map((app) => join(folder, `${app}.app/Contents/MacOS`, app)),
    );
  }
  const { PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": x86 } = process.env;
  return [PROGRAMFILES, x86, LOCALAPPDATA].flatMap((folder) =>
    folder ? [join(folder, "Google/Chrome/Application/chrome.exe")] : [],
  );
}

/** Ubuntu ships a `chromium-browser` that only says to install a snap. */
function starts(path: string): boolean {
  // On Windows, --version opens a window.
  return process.platform === "win32" || spawnSync(path, ["--version"]).status === 0;
}

/** The browser named by CHROME_PATH, else one on PATH or in its usual place, else Playwright's. */
export function findChromium(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (isExecutable(chosen)) return chosen;
    throw new Error(`CHROME_PATH is ${chosen}, which is not a program. Correct it or unset it.`);
  }
  const onPath = NAMES.flatMap((name) => executablesIn(pathFolders(), name));
  return [...onPath, ...usualPlaces(), chromium.executablePath()].filter(isExecutable).find(starts);
}

/**
 * Chromium without its own interface, which the whole browser builds anew for each test. The tests
 * use it where it is installed, unless CHROME_PATH names a browser.
 */
export function findHeadlessShell(): string | undefined {
  if (process.env.CHROME_PATH) return undefined;
  return SHELLS.flatMap((name) => executablesIn(pathFolders(), name)).find(starts);
}

/** For `chromium.launch`: a browser that can reach this machine and nothing else. */
export function launchOptions(executablePath = findChromium()): LaunchOptions {
  return {
    executablePath,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--no-first-run",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ],
  };
}
