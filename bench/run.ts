// npm run bench [part...]. Each file in parts/ is a part, and exports `measure`.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { join } from "node:path";
import { type Row, table } from "./row.ts";

const known = readdirSync(join(import.meta.dirname, "parts"))
  .filter((file) => /^[\w-]+\.ts$/.test(file))
  .map((file) => file.slice(0, -".ts".length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

const load = loadavg()[0].toFixed(1);
const rows: Row[] = [];
for (const name of asked.length > 0 ? asked : known) {
  console.error(`Measuring ${name}…`);
  const part: { measure(): Promise<Row[]> } = await import(`./parts/${name}.ts`);
  rows.push(...(await part.measure()));
}
const machine = `${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.versions.node}`;
console.log(`Measured on ${machine}, with a load average of ${load} at the start.\n`);
console.log(table(rows));
