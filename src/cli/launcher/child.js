import { spawn } from "node:child_process";
import { constants } from "node:os";
import { localized } from "../../core/message-language.js";

/** @typedef {import("node:child_process").SpawnOptions} SpawnOptions */

/** @type {NodeJS.Signals[]} */
const FORWARDED = ["SIGINT", "SIGTERM", "SIGHUP"];

/**
 * Set-up speaks on stderr, so that stdout holds only what was asked for.
 * @param {string | { en: string, ko: string }} message
 */
export function say(message) {
  console.error(`puri: ${typeof message === "string" ? message : localized(message)}`);
}

/**
 * Runs a command on this terminal. A signal that asks us to stop goes to the child, and ends this
 * process once the child is gone, so nothing is left running and no later step starts.
 * @param {string[]} command
 * @param {SpawnOptions} [options]
 * @returns {Promise<number>} The exit code as a shell would give it.
 */
export function runChild([program, ...args], options = {}) {
  return new Promise((resolve) => {
    const child = spawn(program, args, { stdio: "inherit", ...options });
    /** @type {NodeJS.Signals | undefined} */
    let received;
    const forward = (/** @type {NodeJS.Signals} */ signal) => {
      received = signal;
      child.kill(signal);
    };
    const finish = (/** @type {number} */ code) => {
      for (const signal of FORWARDED) process.off(signal, forward);
      if (received) process.kill(process.pid, received);
      else resolve(code);
    };
    for (const signal of FORWARDED) process.on(signal, forward);
    child.on("exit", (code, signal) =>
      finish(signal ? 128 + constants.signals[signal] : (code ?? 1)),
    );
    child.on("error", (error) => {
      say({
        en: `Could not start ${program}: ${error.message}`,
        ko: `${program} 프로그램을 시작할 수 없습니다: ${error.message}`,
      });
      finish(127);
    });
  });
}

/**
 * npm passes a signal to the shell that runs a script, and some shells die without passing it on.
 * Losing that parent is then the only sign that we were asked to stop.
 */
export function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 250).unref();
}

/**
 * Runs an installer, which must neither eat the input nor add to the output of the real task.
 * @param {string[]} command
 * @param {SpawnOptions} [options]
 */
export async function runInstaller(command, options = {}) {
  return (await runChild(command, { ...options, stdio: ["ignore", 2, 2] })) === 0;
}
