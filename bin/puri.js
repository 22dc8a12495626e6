#!/usr/bin/env node
// Plain JavaScript, because the Node that starts it may be too old to run TypeScript.
import { launch } from "../scripts/launcher/launch.js";

await launch(["src/cli/main.ts"], process.argv.slice(2), process.cwd());
