// The messages that only some formats need, apart so that the other pages do not load them.
import { particle } from "../particle.ts";
import { counted, each, grouped, say, type Text } from "../text.ts";
import { addOrRemove, addOrRemoveKo, at, type ParseFailure, quoted } from "./messages.ts";

/** What a sequence is made of. Each Korean noun takes 개. */
export type Noun = { en: string; ko: string };

const subject = (noun: Noun): string => particle(noun.ko, "이/가");

export function tooFewItems(
  line: number,
  noun: Noun,
  found: number,
  size: string,
  wanted: number,
): ParseFailure {
  const gap = wanted - found;
  return at(
    line,
    `ends the input after ${counted(found, noun.en)}, but ${size} is ${wanted}. ${addOrRemove(gap)}, or change the count.`,
    `까지 ${subject(noun)} ${grouped(found)}개뿐인데 ${size} = ${wanted}입니다. ${addOrRemoveKo(gap).replace(/해$/, "하거나")} 개수를 바꿔 주세요.`,
  );
}

export function extraItem(line: number, noun: Noun, size: string, wanted: number): ParseFailure {
  return at(
    line,
    `comes after the last ${noun.en}, since ${size} is ${wanted}. Remove everything from there on, or change the count.`,
    `부터는 ${size} = ${wanted}개의 ${subject(noun)} 끝난 뒤의 내용입니다. 여기부터 끝까지 지우거나 개수를 바꿔 주세요.`,
  );
}

export function tooManyItems(line: number, noun: Noun, max: number): ParseFailure {
  return at(
    line,
    `goes past the limit of ${counted(max, noun.en)}. Remove some.`,
    `에서 ${subject(noun)} 최대 개수인 ${grouped(max)}개를 넘습니다. 일부를 지워 주세요.`,
  );
}

export function noItems(line: number, name: string): ParseFailure {
  return at(
    line,
    `leaves ${name} empty. Give it at least one item.`,
    `의 ${name} 값이 비어 있습니다. 하나 이상 넣어 주세요.`,
  );
}

export function noEndLine(until: string): Text {
  return {
    en: `The contest ends the input with the line “${until}”. Add it at the end.`,
    ko: `원래 문제의 입력은 “${until}” 줄로 끝납니다. 맨 끝에 추가해 주세요.`,
  };
}

export function wrongCharacter(
  line: number,
  place: number,
  character: string,
  listed: string,
): ParseFailure {
  const isSpace = character === " ";
  return at(
    line,
    `has ${isSpace ? "a space" : quoted(character)} as character ${place}, which is not allowed. Use only ${listed}.`,
    `의 ${place}번째 문자 ${particle(isSpace ? "공백" : quoted(character), "은/는")} 쓸 수 없습니다. ${listed} 문자만 써 주세요.`,
  );
}

export function noEnding(line: number, ending: string): ParseFailure {
  return at(
    line,
    `does not end with “${ending}”. Add it at the end of the line.`,
    `의 끝에 “${ending}” 문자가 없습니다. 줄 끝에 붙여 주세요.`,
  );
}

export function inCase(number: number, message: Text): Text {
  const opening = { en: `Case ${number}: `, ko: `${number}번째 테스트 케이스: ` };
  return each((language) => opening[language] + say(message, language));
}

export function notAnArgument(line: number, name: string, isArray: boolean): ParseFailure {
  return at(
    line,
    isArray
      ? `does not have the right brackets for ${name}. Write it as in the examples, such as [1, 2].`
      : `has an array for ${name}, which is one value. Remove the brackets.`,
    isArray
      ? `의 ${name} 값은 대괄호가 맞지 않습니다. 예제처럼 [1, 2] 꼴로 써 주세요.`
      : `의 ${name} 자리에는 배열이 아니라 값 하나가 와야 합니다. 대괄호를 지워 주세요.`,
  );
}

export function openString(line: number): ParseFailure {
  return at(
    line,
    "has a string with no closing quote. Add one.",
    "에 따옴표가 닫히지 않은 문자열이 있습니다. 따옴표를 닫아 주세요.",
  );
}
