// Checks one solver folder, in a process of its own: a loop or a crash in it ends nothing else.
import { text } from "node:stream/consumers";
import { MissingToolchain } from "../judge/native/toolchain.ts";
import type { Claim, Outcome } from "./check.ts";
import { checks } from "./checks.ts";
import { tell } from "./guard.ts";
import { type Job, openSubject } from "./subject.ts";

const job: Job = JSON.parse(await text(process.stdin));

async function outcomeOf(claim: Claim): Promise<Outcome> {
  const name = `${claim.file} ${claim.name}`;
  const unused: Outcome = { status: "skipped", name, detail: "No note uses this solver." };
  if (claim.native && job.compilers === "unused") return unused;
  tell({ claim: name });
  try {
    await claim.verify();
    return { status: "passed", name };
  } catch (error) {
    const detail = error instanceof Error ? error.message : String(error);
    if (!(error instanceof MissingToolchain)) return { status: "failed", name, detail };
    return job.compilers === "needed"
      ? { status: "failed", name, detail, lacksCompiler: true }
      : { ...unused, detail: `${unused.detail} ${detail}` };
  }
}

// A file that loads has shown nothing yet, so only its failure is counted.
const subject = await openSubject(job, async (claim) => {
  const outcome = await outcomeOf(claim);
  if (outcome.status === "failed") tell({ outcome });
  return outcome.status === "passed";
});
if (subject) {
  for (const check of checks) {
    for (const claim of check(subject)) tell({ outcome: await outcomeOf(claim) });
  }
}
tell("done");
// A timer that a solver left must not keep the process alive.
process.exit();
