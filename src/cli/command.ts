interface Option {
  /** What help calls its value. Left out, the option is a switch. */
  value?: string;
  help: string;
}

/** The default export of a file in `commands/`. Its help and its argument checks come from this. */
export interface Command {
  /** In order: `<name>` must be given, and `[name]` may be. Each has its line of help. */
  operands: Record<string, string>;
  options: Record<string, Option>;
  /** Printed under the options. */
  details: string;
  /** Resolves to the exit code. Throws a `Failure` for what the user can fix. */
  run(
    operands: string[],
    options: Record<string, string | true | undefined>,
    repeated?: Record<string, string[]>,
  ): Promise<number>;
}

export interface CommandEntry {
  summary: string;
  load(): Promise<{ default: Command }>;
}

/** Every command. Each is loaded only when it is used, so one's imports never slow another. */
export const commands: Record<string, CommandEntry> = {
  init: { summary: "Create a site of your own", load: () => import("./commands/init.ts") },
  upgrade: {
    summary: "Give a site this engine, and keep its notes",
    load: () => import("./commands/upgrade.ts"),
  },
  new: {
    summary: "Start a note from your accepted program, or from a small example",
    load: () => import("./commands/new.ts"),
  },
  check: {
    summary: "Check that solvers, programs, figures and notes agree",
    load: () => import("./commands/check.ts"),
  },
  import: {
    summary: "Bring in notes from an old blog, a vault or BaekjoonHub",
    load: () => import("./commands/import.ts"),
  },
  judge: {
    summary: "Test your program, and find a small input that it gets wrong",
    load: () => import("./commands/judge.ts"),
  },
  run: { summary: "Run a program on standard input", load: () => import("./commands/run.ts") },
  solve: { summary: "Print the answer for an input", load: () => import("./commands/solve.ts") },
};
