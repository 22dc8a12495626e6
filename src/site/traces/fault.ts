import { localized } from "../../core/messages.ts";
import { particle } from "../../core/particle.ts";
import { editDistance } from "../../core/suggest.ts";
import { say, type Text } from "../../core/text.ts";

/** A mistake in a `<Trace />` line. Its message gives the cause and the fix. */
export class TraceFault extends Error {
  constructor(message: Text) {
    super(localized(message));
  }
}

/** The name, if it is one of those that are known. */
export function known<Name extends string>(kind: Text, name: string, names: readonly Name[]): Name {
  if (names.includes(name as Name)) return name as Name;
  const distance = (other: string): number => editDistance(name.toLowerCase(), other.toLowerCase());
  const [nearest] = names.toSorted((a, b) => distance(a) - distance(b));
  const en = `there is no ${say(kind, "en")} "${name}"`;
  const ko = `"${name}"에 해당하는 ${particle(say(kind, "ko"), "이/가")} 없습니다.`;
  if (nearest === undefined) {
    throw new TraceFault({
      en: `${en}, nor any other. Remove it from the line.`,
      ko: `${ko} 대신 쓸 수 있는 것도 없으니 이 줄에서 지우세요.`,
    });
  }
  const all = names.length > 1 && names.slice(0, 30).join(", ");
  throw new TraceFault({
    en: `${en}. The nearest is "${nearest}"${all ? `, out of ${all}` : ""}.`,
    ko: `${ko} ${all ? `${all} 중에서 ` : ""}가장 비슷한 것은 "${nearest}"입니다.`,
  });
}
