/** Text that occurs once in a program, and what takes its place. */
export type Edit = readonly [from: string, to: string];

/** A right program with a fault written into it. */
export interface Faulty {
  /** The name of a right program in the same folder, without `.ts`. */
  program: string;
  /** The id of the mistake that the judge must name, or null when it must name none. */
  mistake: string | null;
  /** What sets it apart. */
  what: string;
  edits: readonly Edit[];
  /** What reading out of range does, if not as in JavaScript: as in Java, or as in Python. */
  indices?: "crash" | "wrap";
}

/** Mutants that print what their program prints on every legal input. */
export interface Equivalent {
  because: string;
  mutants: readonly string[];
}

/** The default export of `bench/programs/<slug>/record.ts`. */
export interface ProblemRecord {
  faulty: readonly Faulty[];
  equivalent: readonly Equivalent[];
}

export function fault(
  program: string,
  mistake: string | null,
  what: string,
  ...edits: Edit[]
): Faulty {
  return { program, mistake, what, edits };
}
