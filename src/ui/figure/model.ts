import {
  type AnyFigure,
  initialOptions,
  type OptionValues,
  type Setting,
} from "../../core/figure.ts";
import type { InputRef, LinkState } from "../../core/link.ts";
import type { Action } from "../../core/scene.ts";
import { keyFrameOf } from "../../core/timeline.ts";
import { InputModel } from "../input/model.ts";
import { Observable } from "../observable.ts";
import { PlayerModel, type Shown } from "../player/player-model.ts";

export type SavedFigure = NonNullable<LinkState["figures"]>[string];

/** How the page runs a figure's work. Left out, as at build, all of it is done at once. */
export interface Pacing {
  /** Runs `prepare` off the main thread. It never settles if a newer request replaces it. */
  prepare(setting: Setting): Promise<unknown>;
  /** Calls `refresh` soon, but after the keystroke that caused it has been painted. */
  later(refresh: () => void): void;
}

/** All that a figure's timeline is made from. */
interface TimelineSource extends Setting {
  prepared: unknown;
  picks: number[];
}

/** One figure's input, options and picks. It loads the timeline that they give into its player. */
export class FigureModel extends Observable {
  readonly figure: AnyFigure;
  readonly noteInput: InputModel;
  /** Its own input, the note's, or at first the preset that it `opensOn`. */
  input: InputModel;
  readonly player: PlayerModel;
  options: OptionValues;
  /** What the player's timeline was made from. */
  loaded: TimelineSource;
  private readonly pacing?: Pacing;
  /** Stands in for the note's input until either is changed. */
  private readonly standIn?: InputModel;
  private request = 0;
  /** The setting that a worker is preparing. */
  private awaited?: Setting;

  constructor(figure: AnyFigure, noteInput: InputModel, pacing?: Pacing) {
    super();
    this.figure = figure;
    this.pacing = pacing;
    this.options = initialOptions(figure);
    this.noteInput = noteInput;
    const { source, opensOn } = figure;
    if (opensOn && !source) this.standIn = new InputModel(noteInput.source, { preset: opensOn });
    const { standIn } = this;
    this.input = source
      ? new InputModel(source, this.inputOf(this.options))
      : (standIn ?? noteInput);
    // It opens on the frame that the build drew, and then catches up with what was typed since.
    const setting = { input: this.input.opening.input, options: this.options };
    this.loaded = { ...setting, prepared: figure.prepare?.(setting), picks: [] };
    this.player = new PlayerModel(figure.timeline(this.loaded), () => this.isBehind);
    this.player.watch(() => this.changed());
    const follow = (): void => {
      const refresh = (): void => {
        // A screen reader should not read out every figure while the reader types.
        this.player.isQuiet = true;
        if (this.isBehind) void this.show({});
        else this.cancel();
      };
      if (pacing) pacing.later(refresh);
      else refresh();
    };
    if (!standIn) this.input.watch(follow);
    else {
      standIn.watch(() => standIn === this.input && noteInput.load(standIn.ref));
      noteInput.watch(() => {
        this.input = noteInput;
        follow();
      });
      if (!noteInput.isHome) this.input = noteInput;
    }
    if (this.isBehind) follow();
  }

  get shown(): Shown {
    return this.player.shown;
  }

  get status(): "ready" | "working" | "failed" {
    if (this.awaited || this.input.state.pending) return "working";
    return this.player.hasFailed ? "failed" : "ready";
  }

  /** Whether the timeline was made for another input or other options than the present ones. */
  get isBehind(): boolean {
    return this.loaded.input !== this.input.state.input || this.loaded.options !== this.options;
  }

  /** Whether the chosen option brings an example, and another input is shown in its place. */
  get hidesExample(): boolean {
    return !this.input.isHome && this.inputOf(this.options) !== undefined;
  }

  /** Does what the reader pressed in the picture. */
  act({ options, picks, step }: Action): void {
    if (this.isBehind) return;
    this.player.isQuiet = false;
    if (options) this.options = { ...this.options, ...options };
    if (options || picks) void this.show({ picks: picks ?? this.loaded.picks, step });
    else this.player.go(step);
  }

  choose(name: string, value: string | number): void {
    this.options = { ...this.options, [name]: value };
    const input = this.inputOf({ [name]: value });
    const isTyped = !this.input.isHome && this.input.state.preset === undefined;
    if (input) this.input.rehome(input, isTyped);
    this.player.isQuiet = false;
    void this.show({});
  }

  /** What differs from the figure as the page opens it. */
  save(): SavedFigure {
    const saved: SavedFigure = {};
    const initial = initialOptions(this.figure);
    const options = Object.entries(this.options).filter(([name, value]) => initial[name] !== value);
    if (options.length > 0) saved.options = Object.fromEntries(options);
    if (this.figure.source && !this.input.isHome) saved.input = this.input.ref;
    const { picks } = this.loaded;
    const { step, timeline } = this.shown;
    if (!this.isBehind && picks.length > 0) saved.picks = picks;
    if (!this.isBehind && step !== keyFrameOf(timeline)) saved.step = step;
    // A state with no input means the note's, as it did before figures had stand-ins.
    const isOpening = this.input === this.standIn && Object.keys(saved).length === 0;
    if (this.standIn && this.noteInput.isHome && !isOpening) saved.input = this.input.ref;
    return saved;
  }

  /** Opens a saved state. What makes no sense in it is dropped, and the result is then false. */
  async restore(saved: SavedFigure): Promise<boolean> {
    const options = { ...initialOptions(this.figure), ...saved.options };
    const hasOptions = Object.entries(options).every((entry) => this.allows(...entry));
    this.options = hasOptions ? options : initialOptions(this.figure);
    let hasInput = true;
    if (this.figure.source) {
      this.input.rehome(this.inputOf(this.options) ?? { preset: this.figure.source.presets[0].id });
      if (saved.input) hasInput = this.input.load(saved.input);
    }
    if (this.standIn) {
      const isOnStandIn =
        Object.keys(saved).length === 0 ||
        JSON.stringify(saved.input) === JSON.stringify({ preset: this.figure.opensOn });
      this.input = this.noteInput;
      this.standIn.reset();
      if (isOnStandIn && this.noteInput.isHome) this.input = this.standIn;
    }
    if (this.input.state.pending) await this.input.settled();
    await this.show(saved, true);
    const hasPicks = this.status !== "failed";
    if (!hasPicks) await this.show({});
    return hasOptions && hasInput && hasPicks;
  }

  private allows(name: string, value: string | number): boolean {
    const options = this.figure.options ?? {};
    if (!Object.hasOwn(options, name)) return false;
    const option = options[name];
    if ("choices" in option)
      return typeof value === "string" && Object.hasOwn(option.choices, value);
    return Number.isInteger(value) && Number(value) >= option.min && Number(value) <= option.max;
  }

  /** The input that one of these options' choices brings with it. */
  private inputOf(values: OptionValues): InputRef | undefined {
    for (const [name, value] of Object.entries(values)) {
      const option = this.figure.options?.[name];
      const text = option && "choices" in option ? option.choices[value]?.input : undefined;
      if (text !== undefined) return { text: text.trimEnd() };
    }
    return undefined;
  }

  private async show(at: SavedFigure, isUntrusted = false): Promise<void> {
    const { figure, pacing, awaited } = this;
    const setting = { input: this.input.state.input, options: this.options };
    const isAwaited = awaited?.input === setting.input && awaited.options === setting.options;
    if (isAwaited && !isUntrusted) return;
    const request = ++this.request;
    this.awaited = undefined;
    if (!this.isBehind) return this.load(() => this.loaded, at, isUntrusted);

    let prepare = (): unknown => figure.prepare?.(setting);
    if (pacing && figure.slow?.(setting)) {
      this.awaited = setting;
      this.player.hasFailed = false;
      this.changed();
      // If the worker fails, `prepare` runs here instead, so that a bug in it is reported.
      await pacing.prepare(setting).then(
        (prepared) => {
          prepare = () => prepared;
        },
        () => {},
      );
      if (request !== this.request) return;
      this.awaited = undefined;
    }
    this.load(() => ({ ...setting, prepared: prepare() }), at, isUntrusted);
  }

  /** Drops any work in progress, because the input has returned to the one that is shown. */
  private cancel(): void {
    this.request++;
    this.awaited = undefined;
    this.player.hasFailed = false;
    this.changed();
  }

  /** `prepare` may throw, as the figure's timeline may. The frame that is shown then stays. */
  private load(
    prepare: () => Omit<TimelineSource, "picks">,
    { picks = [], step }: SavedFigure,
    isUntrusted: boolean,
  ): void {
    try {
      const source = { ...prepare(), picks };
      this.player.load(this.figure.timeline(source), step, !this.isBehind);
      this.loaded = source;
    } catch (error) {
      this.player.hasFailed = true;
      if (!isUntrusted) console.error(error);
    }
    this.changed();
  }
}
