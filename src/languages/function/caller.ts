import type { Signature } from "./signature.ts";

/** What goes around a reader's code to make it a program. */
export interface Driver {
  /** It must leave the reader's lines their numbers. */
  before?: string;
  /** The reader's code, if the driver changes it. Every offset stays. */
  own?: string;
  /** It reads one JSON literal a line, makes the call, and prints the mark and the result as JSON. */
  after: string;
  /** It compiles after any whole code, so an error in its lines means that the reader's is unfinished. */
  alwaysCompiles?: boolean;
}

/** The code has no function of that name, or none that takes those arguments. */
export type Misfit = "missing" | "misshapen";

/** How one language calls the function of a problem. */
export interface Caller {
  /** The line that declares the function. */
  heading(signature: Signature): string;
  /** `mark` is safe inside a string literal. A misfit that shows only in a run is printed in place of the result. */
  driver(source: string, signature: Signature, mark: string): Driver | Misfit;
  /** A file for the language's own command, where `before`, the code and `after` would not do. */
  standalone?(source: string, driver: Driver): string;
}
