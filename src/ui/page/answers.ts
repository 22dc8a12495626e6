import type { Fields } from "../../core/format.ts";
import { type Answer, answerText } from "../../core/problem.ts";
import type { LiveSolver } from "../../core/solver.ts";
import type { Text } from "../../core/text.ts";
import { Observable } from "../observable.ts";

/** Solves off the main thread. It never settles if a newer request replaces it. */
export type SolveElsewhere = (input: Fields) => Promise<Answer>;

/** The answer to a note's input. Watchers are told when a slow one arrives. */
export class Answers extends Observable {
  solved?: { input: Fields; text: string };
  /** What a reference program is waiting for, or why it gave no answer. */
  notice?: Text;
  private readonly solver: LiveSolver;
  private readonly elsewhere?: SolveElsewhere;
  private wanted?: Fields;

  constructor(solver: LiveSolver, elsewhere?: SolveElsewhere) {
    super();
    this.solver = solver;
    this.elsewhere = elsewhere;
  }

  /** What the program would print. While `isBehind`, that is for an earlier input. */
  to(input: Fields): { text: string; isBehind: boolean } {
    if (input !== this.wanted) {
      this.wanted = input;
      if (input !== this.solved?.input) this.solve(input);
    }
    return { text: this.solved?.text ?? "", isBehind: input !== this.solved?.input };
  }

  /** For a folder with no solver, whose program is run by code that few notes load. */
  tell(notice?: Text, solved = this.solved): void {
    this.notice = notice;
    this.solved = solved;
    this.changed();
  }

  private solve(input: Fields): void {
    const { solve, problem } = this.solver;
    if (!solve) return;
    if (!this.elsewhere || !problem.slow?.(input)) {
      this.solved = { input, text: answerText(problem, solve(input)) };
      return;
    }
    // If the worker fails, `solve` runs here instead, so that a bug in it is reported.
    void this.elsewhere(input)
      .catch(() => solve(input))
      .then((answer) => {
        if (input === this.wanted)
          this.tell(undefined, { input, text: answerText(problem, answer) });
      });
  }
}
