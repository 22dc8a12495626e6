import { hash } from "node:crypto";
import type { Store } from "./store.ts";

declare global {
  /** Global, since the pages are bundled with copies of the engine's modules. */
  var puriCache: Store | undefined;
}

/** A name that changes with the inputs, the engine's code, its packages and the site's settings. */
export function keyOf(...inputs: (string | Uint8Array)[]): string {
  const parts = inputs.map((input) => hash("sha256", input));
  return hash("sha256", [globalThis.puriCache?.stamp, ...parts].join());
}

/**
 * What `compute` gives, or gave in an earlier run for the same inputs. The first input names the job.
 * The result must be plain data, and a file that it depends on must go through `dependOn`.
 */
export async function cached<Value>(
  inputs: (string | Uint8Array)[],
  compute: () => Value | Promise<Value>,
): Promise<Value> {
  return globalThis.puriCache?.get(keyOf(...inputs), compute) ?? compute();
}

/** Gives the path back. The result being computed is dropped when that file comes, changes or goes. */
export function dependOn(path: string): string {
  globalThis.puriCache?.dependOn(path);
  return path;
}
