import { authorFault } from "../core/author-faults.ts";
import type { AnyFigure, Setting } from "../core/figure.ts";
import type { Fields } from "../core/format.ts";
import { parseOrThrow } from "../core/parse.ts";
import { type InputSource, presetText } from "../core/problem.ts";
import type { Scene } from "../core/scene.ts";
import { say, type Text } from "../core/text.ts";

export interface DrawingLimit<Input> {
  /** Whether the figures can record and draw this input. It runs for each edit: keep it quick. */
  fits(input: Input): boolean;
  /** The limit in words, such as "12 vertices". */
  most: Text;
}

interface Example {
  input: Fields;
  name?: Text;
}

function notice(most: Text, name?: Text): Scene {
  const [en, ko] = name
    ? [`the example “${say(name, "en")}”`, `작은 예(${say(name, "ko")})`]
    : ["a small example", "작은 예"];
  const title = {
    en: `This input is too large to draw (the limit is ${say(most, "en")}), so this is ${en}.`,
    ko: `입력이 커서 그릴 수 없습니다(한도: ${say(most, "ko")}). 대신 ${ko}를 보여 줍니다.`,
  };
  return { kind: "group", layout: "column", tone: "orange", title, scenes: [] };
}

/**
 * Gives a function that wraps a figure. Past the limit the figure never sees the input: it says
 * so, and draws the input of its chosen option, or else the first preset that fits.
 */
export function drawingLimit<Input>(
  problem: InputSource<Input>,
  limit: DrawingLimit<Input>,
): (figure: AnyFigure) => AnyFigure {
  const fits = (input: Fields): boolean => limit.fits(input as Input);
  return (figure) => {
    const { format, presets } = figure.source ?? (problem as unknown as InputSource);
    const exampleFor = ({ options }: Setting): Example => {
      const chosen = Object.entries(figure.options ?? {}).flatMap(([name, option]) => {
        const input = "choices" in option ? option.choices[options[name]].input : undefined;
        return input === undefined ? [] : { id: name, name: "", input };
      });
      for (const preset of [...chosen, ...presets]) {
        const input = parseOrThrow(format, presetText(preset));
        if (fits(input)) return { input, name: preset.name };
      }
      throw new Error(authorFault("noSmallPreset"));
    };
    const drawn = <S extends Setting>(setting: S): S =>
      fits(setting.input) ? setting : { ...setting, input: exampleFor(setting).input };
    return {
      ...figure,
      // A worker would be sent a copy of the large input, only to set it aside.
      slow: (setting) => fits(setting.input) && !!figure.slow?.(setting),
      prepare: (setting) => figure.prepare?.(drawn(setting)),
      timeline(setting) {
        if (fits(setting.input)) return figure.timeline(setting);
        const { input, name } = exampleFor(setting);
        const timeline = figure.timeline({ ...setting, input });
        return {
          ...timeline,
          frame(step) {
            const frame = timeline.frame(step);
            return { ...frame, scenes: [notice(limit.most, name), ...frame.scenes] };
          },
        };
      },
    };
  };
}
