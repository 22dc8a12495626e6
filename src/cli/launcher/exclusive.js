import { existsSync, mkdirSync, readdirSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { say } from "./child.js";

const HEARTBEAT_MS = 2000;
// A process id can be used again, after a restart for one, so a claim must also be recent.
const ABANDONED_MS = 60_000;

/**
 * Installs something once, however many processes ask at a time. An install that was cut short
 * or failed is never trusted, even if it looks whole.
 * @param {string} folder Holds the claims, and a mark while the install is unfinished.
 * @param {() => boolean} looksInstalled
 * @param {() => Promise<boolean>} install
 * @returns {Promise<boolean>} Whether it is now installed.
 */
export async function installOnce(folder, looksInstalled, install) {
  const ready = () => looksInstalled() && !isUnfinished(folder);
  if (ready()) return true;
  const release = await claim(join(folder, "claims"));
  try {
    if (ready()) return true;
    writeFileSync(join(folder, "unfinished"), "");
    if (!(await install())) return false;
    unlinkSync(join(folder, "unfinished"));
    return true;
  } finally {
    release();
  }
}

/** @param {string} folder */
export function isUnfinished(folder) {
  return existsSync(join(folder, "unfinished"));
}

/**
 * Each process announces itself and then looks for others, backing off if it sees one. Unlike a
 * single lock file, this needs nobody to delete a dead process's lock, which would be a race.
 * @param {string} folder
 */
async function claim(folder) {
  mkdirSync(folder, { recursive: true });
  const mine = join(folder, String(process.pid));
  for (let tries = 0; ; tries++) {
    writeFileSync(mine, "");
    const rival = readdirSync(folder).find((pid) => +pid !== process.pid && isLive(folder, pid));
    if (!rival) break;
    unlinkSync(mine);
    if (tries === 3)
      say({
        en: `Waiting for process ${rival}, which is installing the same thing.`,
        ko: `${rival}번 프로세스가 같은 것을 설치하고 있어 끝나기를 기다립니다.`,
      });
    await sleep(100 + Math.random() * 200);
  }
  const heartbeat = setInterval(() => writeFileSync(mine, "alive"), HEARTBEAT_MS);
  return () => {
    clearInterval(heartbeat);
    if (existsSync(mine)) unlinkSync(mine);
  };
}

/**
 * @param {string} folder
 * @param {string} pid
 */
function isLive(folder, pid) {
  try {
    return Date.now() - statSync(join(folder, pid)).mtimeMs < ABANDONED_MS && process.kill(+pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "EPERM";
  }
}
