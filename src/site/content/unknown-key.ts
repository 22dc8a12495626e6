import { localized } from "../../core/messages.ts";
import { didYouMean, suggest } from "../../core/suggest.ts";

/** What to tell an author who wrote a key that does not exist. */
export function unknownKey(key: string, known: readonly string[], meant?: string): string {
  const likely = meant ?? suggest(key, known);
  const all = known.join(", ");
  const fix = likely
    ? didYouMean(likely)
    : { en: `Remove it, or use one of ${all}.`, ko: `지우거나 다음 중 하나를 쓰세요: ${all}.` };
  return localized({
    en: `"${key}" is not a known key. ${fix.en}`,
    ko: `"${key}" 항목은 없습니다. ${fix.ko}`,
  });
}
