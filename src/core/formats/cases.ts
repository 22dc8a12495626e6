import type { Format } from "../format.ts";
import { generate, NoLegalInput, randomNumbers, randomParts } from "../generate.ts";
import { ROOM_AROUND_A_CELL, roomFor } from "../parse.ts";
import { inCase } from "../parsing/item-messages.ts";
import { ParseFailure } from "../parsing/messages.ts";
import { type Reader, readerOf } from "../parsing/reader.ts";
import type { Shape } from "../problem.ts";
import type { Random } from "../random.ts";
import { fieldsOf, numbersIn } from "../sizes.ts";
import type { Adds, Axis, OwnPart, PartHandler } from "./handler.ts";
import { cellsAt, cellsIn, hasRoom, type Sizes, sizeRanges } from "./measure.ts";
import { handlersOf } from "./parts.ts";
import { type Counted, padded, sequenceHandler } from "./sequence.ts";
import { fair } from "./skew.ts";
import type { Fields, Rule } from "./values.ts";

interface CasesShape<Case> extends Counted {
  format: Format<Case>;
  /** How one case is generated. Left out, its values are random. */
  shapes?: Record<string, Shape<Case>>;
}

export interface CasesPart extends OwnPart<"cases">, CasesShape<Fields> {
  name: string;
}

/** Another format, several times over. */
export function cases<Name extends string, Case>(
  name: Name,
  shape: CasesShape<Case>,
): CasesPart & Adds<Record<Name, Case[]>> {
  const loose = shape as unknown as CasesShape<Fields>;
  return { kind: "cases", name, ...loose, handler: casesHandler(name, loose) };
}

/** The characters that a named number takes at most. */
const ROOM_FOR_A_NUMBER = 16 + ROOM_AROUND_A_CELL;

function readCase(format: Format, outer: Reader, place: number): Fields {
  const reader = readerOf(format, outer.rows);
  reader.next = outer.next;
  const parts = handlersOf(format);
  try {
    // More rows may follow the last part, so it is never told that it is the last.
    for (const [at, part] of parts.entries()) part.read(reader, parts.length - at);
  } catch (error) {
    if (error instanceof ParseFailure) error.message = inCase(place + 1, error.message);
    throw error;
  }
  outer.next = reader.next;
  outer.warnings.push(...reader.warnings.map((warning) => inCase(place + 1, warning)));
  return reader.input;
}

function casesHandler(name: string, shape: CasesShape<Fields>): PartHandler {
  const { format, shapes = {}, count, until } = shape;
  const parts = handlersOf(format);
  const ranges = sizeRanges(format);
  const casesIn = (input: Fields): Fields[] => input[name] as Fields[];
  const sizesAt = ([, ...lengths]: number[]): Sizes =>
    Object.fromEntries(ranges.map(([id], at) => [id, lengths[at]]));
  // The sizes of the largest case. The judge chooses them as it does any free size.
  const inner = ranges.map(
    ([id, min, max]): Axis => ({
      size: { min, max },
      id: `${name}.${id}`,
      label: id,
      length: (input) =>
        casesIn(input).reduce((most, each) => Math.max(most, numbersIn(format, each)[id]), min),
    }),
  );

  function randomCase(numbers: Sizes, random: Random): Fields {
    try {
      return generate({ format, shapes }, random, { numbers });
    } catch (error) {
      if (!(error instanceof NoLegalInput)) throw error;
      // The caller finds that the whole input is illegal, and can say why.
      return randomParts(format, random, randomNumbers(format, random, numbers));
    }
  }

  const base = sequenceHandler<Fields>(
    {
      name,
      count,
      until,
      noun: { en: "case", ko: "테스트 케이스" },
      read: (reader, place) => readCase(format, reader, place),
      print: (each) => parts.flatMap((part) => part.print(each)),
      fill(items, lengths, _, random) {
        const [even, most] = [fair(random), sizesAt(lengths)];
        const full = even.integer(0, lengths[0] - 1);
        // Cases of different sizes show what a program fails to reset between them.
        return padded(items, lengths[0], (place) => {
          const fewer = Object.fromEntries(
            ranges.map(([id, min]) => [id, even.integer(min, most[id])]),
          );
          const isFull = place === full || even.chance(0.5) || !hasRoom(format, fewer);
          return randomCase(isFull ? most : fewer, random);
        });
      },
      // The shrinker goes into each case by itself.
      simpler: () => [],
    },
    inner,
  );
  const inEachCase = (rule: Rule<Fields>): Rule<Fields> => ({
    required: rule.required,
    broken(input) {
      for (const [at, each] of casesIn(input).entries()) {
        const message = rule.broken(each);
        if (message) return inCase(at + 1, message);
      }
      return undefined;
    },
  });
  const named = Object.keys(fieldsOf(format)).length;
  return {
    ...base,
    sequence: { ...base.sequence, format },
    rules: format.rules.map(inEachCase),
    split: parts.find((part) => part.split)?.split,
    fits: (lengths) => hasRoom(format, sizesAt(lengths)),
    cellsAt: (lengths) => lengths[0] * Math.max(1, cellsAt(format, sizesAt(lengths))),
    cellsIn: (input) =>
      casesIn(input).reduce((sum, each) => sum + Math.max(1, cellsIn(format, each)), 0),
    room: ([many]) => many * (roomFor(format) + named * ROOM_FOR_A_NUMBER),
    starter: (terms) => ({
      kind: "cases",
      ...terms.repeated(name, shape),
      reads: terms.reads(format),
    }),
  };
}
