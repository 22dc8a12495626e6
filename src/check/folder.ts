// Checks one solver folder, in a process of its own: a loop or a crash in it ends nothing else.

import { text } from "node:stream/consumers";
import { localized } from "../core/messages.ts";
import { MissingToolchain } from "../runtime/native/toolchain.ts";
import { type CheckResult, type Claim, titleOf, Unverifiable } from "./check.ts";
import { checks } from "./checks.ts";
import { tell } from "./guard.ts";
import { type FolderJob, openFolder } from "./solver-folder.ts";

const job: FolderJob = JSON.parse(await text(process.stdin));

async function outcomeOf(claim: Claim): Promise<CheckResult> {
  const name = titleOf(claim);
  const unused: CheckResult = {
    status: "skipped",
    name,
    detail: localized({ en: "No note uses this solver.", ko: "이 솔버를 쓰는 노트가 없습니다." }),
  };
  if (claim.native && job.compilers === "unused") return unused;
  tell({ claim: name });
  try {
    await claim.verify();
    return { status: "passed", name };
  } catch (error) {
    const detail = error instanceof Error ? error.message : String(error);
    if (error instanceof Unverifiable) return { status: "skipped", name, detail };
    if (!(error instanceof MissingToolchain)) return { status: "failed", name, detail };
    return job.compilers === "needed"
      ? { status: "failed", name, detail, lacksCompiler: true }
      : { ...unused, detail: `${unused.detail} ${detail}` };
  }
}

// Loading a file is not a test, so it is counted only when it fails.
const folder = await openFolder(job, async (claim) => {
  const result = await outcomeOf(claim);
  if (result.status === "failed") tell({ result });
  return result.status === "passed";
});
if (folder) {
  for (const check of checks) {
    for (const claim of check(folder)) tell({ result: await outcomeOf(claim) });
  }
}
tell("done");
// A timer that a solver left must not keep the process alive.
process.exit();
