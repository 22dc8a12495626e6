#!/usr/bin/env node
// Plain JavaScript, because the Node that starts it may be too old to run TypeScript.
import { join, relative } from "node:path";
import { runChild } from "../scripts/launcher/child.js";
import { enclosingSite } from "../scripts/launcher/enclosing-site.js";
import { launch, root } from "../scripts/launcher/launch.js";

/** These concern the engine that was called, wherever the user stands. */
const OWN = [undefined, "init", "upgrade", "help", "--help", "-h", "--version", "-v"];

const args = process.argv.slice(2);
const site = OWN.includes(args[0]) ? undefined : enclosingSite(process.cwd());
const theirs = site && join(site, "bin/puri.js");

// A site's solvers import the site's own engine, and report their steps to no other.
if (theirs && relative(root, site) !== "" && theirs !== process.argv[1]) {
  process.exitCode = await runChild([process.execPath, theirs, ...args]);
} else {
  await launch(["src/cli/main.ts"], args, process.cwd());
}
