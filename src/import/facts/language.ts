import type { Language } from "../../core/text.ts";
import { withoutFences } from "./title.ts";

/** Korean notes are full of English terms, and an English note quotes a Korean title at most. */
const KOREAN_SHARE = 0.15;

export function languageOf(title: string, body: string): Language | undefined {
  const prose = withoutFences(body.slice(0, 50_000)).replace(
    /\{% ?highlight[\s\S]*?endhighlight|`[^`\n]*`|<\/?[a-z][^<>]*>|https?:\S+|\]\([^()\n]*\)|&\w+;|^( {4}|\t)(?!\s*[-*\d]).*|^.*[;{}]\s*$/gm,
    " ",
  );
  const text = `${title} ${prose}`.normalize("NFC");
  const korean = text.match(/[가-힣]+/g)?.length ?? 0;
  const english = text.match(/[a-z]{2,}/gi)?.length ?? 0;
  if (korean + english === 0) return undefined;
  return korean >= KOREAN_SHARE * (korean + english) ? "ko" : "en";
}
