import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { installPackages } from "./install.ts";

export const VERSION = "13.8.0";

interface Report {
  runtimeError?: { message: string };
  categories: Record<string, { score: number | null; auditRefs: { id: string; weight: number }[] }>;
  audits: Record<string, { score: number | null }>;
}

export interface Lighthouse {
  audit(url: string, flags: { port: number; onlyCategories: string[] }): Promise<{ lhr: Report }>;
  launch(options: {
    chromePath?: string;
    chromeFlags: string[];
  }): Promise<{ port: number; kill(): void }>;
}

export async function loadLighthouse(): Promise<Lighthouse> {
  const folder = await installPackages(`lighthouse-${VERSION}`, { lighthouse: VERSION });
  const manifest = join(folder, "package.json");
  const load = (name: string) => import(pathToFileURL(createRequire(manifest).resolve(name)).href);
  return {
    audit: (await load("lighthouse")).default,
    launch: (await load("chrome-launcher")).launch,
  };
}
