import {
  type AnyFigure,
  initialOptions,
  type OptionValues,
  type Timeline,
} from "../core/figure.ts";
import { localized } from "../core/messages.ts";
import { parseOrThrow } from "../core/parse.ts";
import { print } from "../core/print.ts";
import type { InputSource } from "../core/problem.ts";
import { keyFrameOf } from "../core/timeline.ts";
import { type Check, type Claim, refuse } from "./check.ts";
import { words } from "./figures-words.ts";
import { actionsIn, frameFaults } from "./frames.ts";
import { guarded } from "./guard.ts";
import { type Case, isLarge, presetsOf, quote, randomCases, read, readable } from "./inputs.ts";
import { presetFaults } from "./legal.ts";
import { knownRegions, regionFaults, stepsIn } from "./listings.ts";
import type { SolverFolder } from "./solver-folder.ts";
import { textFaults } from "./texts.ts";
import { running } from "./words.ts";

interface FigureCase {
  given: Case;
  /** What differs from the options that the figure opens with. */
  chosen: OptionValues;
}

/** The first step, the key frame, the last step, some evenly between, and the first of each kind of event. */
function stepsOf(timeline: Timeline, between: number): Set<number> {
  const { length, jumps = [] } = timeline;
  const spaced = Array.from(
    { length: between + 2 },
    (_, at) => (at * (length - 1)) / (between + 1),
  );
  const events = between > 1 ? jumps.map((jump) => jump.next(0) ?? 0) : [];
  return new Set([
    keyFrameOf(timeline),
    ...spaced.map(Math.round),
    ...events.filter((step) => step < length),
  ]);
}

function timelineFaults(folder: SolverFolder, timeline: Timeline, between: number): string[] {
  const { length, listing = [], jumps = [], quiz } = timeline;
  const keyFrame = keyFrameOf(timeline);
  const isStep = (step: number): boolean => Number.isInteger(step) && step >= 0 && step < length;
  if (!isStep(length - 1)) return [localized(words.noFrames(length))];
  if (!isStep(keyFrame)) return [localized(words.wrongKeyFrame(keyFrame, length - 1))];

  const regions = knownRegions(folder);
  const faults = [
    ...(regions ? listing.flatMap((name) => regionFaults(folder, name)) : []),
    ...textFaults({ jumps, quiz }, "", folder.languages),
  ];
  const known = new Set(Object.values(regions ?? {}).flatMap(stepsIn));
  for (const step of stepsOf(timeline, between)) {
    const frame = timeline.frame(step);
    const found = frameFaults(frame, folder.languages);
    if (regions && listing.length > 0 && frame?.step && !known.has(frame.step)) {
      found.push(localized(words.unknownStep(frame.step)));
    }
    const answer = quiz?.answer(step);
    if (answer !== undefined && !quiz?.choices[answer]) {
      found.push(localized(words.unlistedAnswer(answer)));
    }
    if (jumps.some((jump) => !isStep(jump.next(step) ?? 0))) {
      found.push(localized(words.strayJump));
    }
    if (found.length > 0)
      return [...faults, ...found.map((fault) => localized(words.atStep(step, fault)))];
  }
  return faults;
}

function draw(
  folder: SolverFolder,
  figure: AnyFigure,
  { given, chosen }: FigureCase,
  isFirst: boolean,
) {
  const doing = localized(words.drawing(chosen, quote(given)));
  const open = (options: OptionValues) => {
    const setting = { input: given.input, options };
    // A worker can only send a copy.
    const prepared = structuredClone(figure.prepare?.(setting));
    return (picks: number[]) => figure.timeline({ ...setting, prepared, picks });
  };
  const faults = guarded(doing, () => {
    const options = { ...initialOptions(figure), ...chosen };
    const withPicks = open(options);
    const timeline = withPicks([]);
    const found = timelineFaults(folder, timeline, isLarge(given) ? 1 : isFirst ? 100 : 6);
    if (found.length > 0 || !isFirst) return found;
    const actions = actionsIn(timeline.frame(keyFrameOf(timeline)));
    return [...actions.slice(0, 2), ...actions.slice(2).slice(-2)].flatMap((action) => {
      const pressed = action.options ? open({ ...options, ...action.options }) : withPicks;
      return timelineFaults(folder, pressed(action.picks ?? []), 2).map((fault) =>
        localized(words.afterAction(JSON.stringify(action), fault)),
      );
    });
  });
  const { format } = figure.source ?? folder.problem;
  if (print(format, given.input) !== given.text) {
    Object.assign(given.input, parseOrThrow(format, given.text));
    faults.push(localized(words.changedInput));
  }
  if (faults.length > 0) refuse([doing, ...faults]);
}

/** The opening options on every preset and some random inputs, and each other option on the quick inputs. */
function* trialsOf(figure: AnyFigure, source: InputSource): Generator<FigureCase> {
  const presets = readable(source, presetsOf(source));
  for (const given of [...presets, ...randomCases(source, 3, 0), ...randomCases(source, 6, 3)]) {
    yield { given, chosen: {} };
  }
  const initial = initialOptions(figure);
  for (const [name, option] of Object.entries(figure.options ?? {})) {
    const choices = "choices" in option ? option.choices : {};
    for (const value of "choices" in option ? Object.keys(choices) : [option.min, option.max]) {
      const chosen = { [name]: value };
      const own = choices[value]?.input;
      const label = localized(words.inputOfChoice(value));
      if (own !== undefined) yield { given: read(source, { label, source: own }), chosen };
      if (value === initial[name]) continue;
      const options = { ...initial, ...chosen };
      let heavy = 0;
      for (const [at, given] of presets.entries()) {
        const isSlow = (): boolean | undefined => figure.slow?.({ input: given.input, options });
        const isHeavy = isLarge(given) || guarded(running('"slow"', quote(given)), isSlow);
        // A choice with an input of its own is not tried on slow presets.
        if (at === 0 || !isHeavy || (own === undefined && heavy++ === 0)) yield { given, chosen };
      }
    }
  }
}

function verifyFigure(folder: SolverFolder, figure: AnyFigure): void {
  if (typeof figure?.timeline !== "function" || !figure.title) {
    throw new Error(localized(words.noFigure));
  }
  const source = figure.source ?? folder.problem;
  const isOwn = source !== folder.problem;
  if (isOwn) refuse(presetFaults(source), words.fixPresets);
  refuse(textFaults({ ...figure, source: isOwn && source }, "", folder.languages));
  const ids = source.presets.map(({ id }) => id);
  if (figure.opensOn !== undefined && !ids.includes(figure.opensOn)) {
    throw new Error(localized(words.unknownPreset(figure.opensOn, ids)));
  }
  const seen = new Set<string>();
  for (const trial of trialsOf(figure, source)) {
    const setting = JSON.stringify(trial.chosen);
    draw(folder, figure, trial, !seen.has(setting));
    seen.add(setting);
  }
}

function verifyValues({ problem, values = {}, languages }: SolverFolder): void {
  for (const given of [...readable(problem, presetsOf(problem)), ...randomCases(problem, 6, 3)]) {
    for (const [name, value] of Object.entries(values)) {
      const doing = localized(words.computing(name, quote(given)));
      const text = guarded(doing, () => value(given.input));
      const isText = typeof text === "string" || (typeof text === "object" && text !== null);
      const faults = isText
        ? textFaults(text, localized(words.value), languages)
        : [localized(words.noText(text))];
      if (faults.length > 0) refuse([doing, ...faults]);
    }
  }
}

export const figuresDraw: Check = (folder) => {
  const file = `${folder.path}/figures.ts`;
  const claims = Object.entries(folder.figures ?? {}).map(
    ([name, figure]): Claim => ({
      file,
      name: words.figureClaim(name, folder.languages),
      verify: () => verifyFigure(folder, figure),
    }),
  );
  if (Object.keys(folder.values ?? {}).length === 0) return claims;
  const verify = (): void => verifyValues(folder);
  return [...claims, { file, name: words.valuesClaim, verify }];
};
