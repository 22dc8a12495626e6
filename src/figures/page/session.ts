import type { Fields } from "../../core/format.ts";
import { encodeLink, type LinkState } from "../../core/link.ts";
import { printAnswer } from "../../core/problem.ts";
import type { LiveSolver } from "../../core/solver.ts";
import { InputModel } from "../input/model.ts";
import type { CodeLibrary } from "../listing/library.ts";
import { Observable } from "../observable.ts";
import { FigureModel, type Pacing } from "../player/model.ts";

/** All that the islands of one note share: the input, the answer, the figures and the code. */
export class Session extends Observable {
  readonly solver: LiveSolver;
  readonly input: InputModel;
  readonly code: CodeLibrary;
  private readonly pace?: (figure: string) => Pacing;
  private readonly models = new Map<string, FigureModel>();
  private solved?: { input: Fields; answer: string };

  constructor(solver: LiveSolver, code: CodeLibrary, pace?: (figure: string) => Pacing) {
    super();
    this.solver = solver;
    this.code = code;
    this.pace = pace;
    this.input = new InputModel(solver.problem);
    this.input.watch(() => this.changed());
  }

  /** What the program would print for the last good input. */
  get answer(): string {
    const { input } = this.input.state;
    if (this.solved?.input !== input) {
      this.solved = { input, answer: printAnswer(this.solver.solve(input)) };
    }
    return this.solved.answer;
  }

  figure(name: string): FigureModel {
    let model = this.models.get(name);
    if (!model) {
      model = new FigureModel(this.solver.figures[name], this.input, this.pace?.(name));
      model.watch(() => this.changed());
      this.models.set(name, model);
    }
    return model;
  }

  /** All that the reader has changed. `figure` is the one that the link opens at. */
  save(figure?: string): LinkState {
    const state: LinkState = {};
    if (!this.input.isHome) state.input = this.input.ref;
    if (figure !== undefined) state.figure = figure;
    const changed = [...this.models]
      .map(([name, model]) => [name, model.save()] as const)
      .filter(([, saved]) => Object.keys(saved).length > 0);
    if (changed.length > 0) state.figures = Object.fromEntries(changed);
    return state;
  }

  /** Opens a saved state. False if any part of it had to be dropped. */
  async restore(state: LinkState): Promise<boolean> {
    const home = { preset: this.solver.problem.presets[0].id };
    const results = [this.input.load(state.input ?? home)];
    const saved = Object.entries(state.figures ?? {});
    for (const [name, figure] of saved) {
      results.push(
        Object.hasOwn(this.solver.figures, name) && (await this.figure(name).restore(figure)),
      );
    }
    return results.every(Boolean);
  }

  /** The address of this page as it now stands. The address bar shows it too, for copying by hand. */
  share(figure?: string): string {
    history.replaceState(history.state, "", encodeLink(this.save(figure)));
    return location.href;
  }
}
