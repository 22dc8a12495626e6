import type { Language } from "../../core/text.ts";
import type { prepareRun } from "../runnable/prepare.ts";
import type { Signature } from "./signature.ts";
import { wrapFunction } from "./wrap.ts";

/** Prepares a traced run in which the function is called just as the judge calls it. */
export const calling =
  (signature: Signature, locale: Language): typeof prepareRun =>
  ({ language }, source, input) => {
    const wrapped = wrapFunction({ language, source, signature }, locale);
    return "refusal" in wrapped
      ? { error: wrapped.refusal.fault?.message ?? "" }
      : { ...wrapped, input };
  };
