import { solversAgree } from "./answers.ts";
import type { Check } from "./check.ts";
import { editsAgree } from "./edits.ts";
import { figuresDraw } from "./figures.ts";
import { judgingIsSound } from "./judging.ts";
import { inputsAreLegal } from "./legal.ts";
import { listingsAreWhole } from "./listings.ts";
import { mistakesAreCaught } from "./mistakes.ts";
import { namesExist } from "./names.ts";
import { programsAgree } from "./programs.ts";
import { limitsAreConfirmed, referenceAnswers } from "./reference.ts";
import { stepsRunInOrder } from "./step-order.ts";
import { textsAreTranslated } from "./texts.ts";
import { writtenTextsAreWhole } from "./written-texts.ts";

/** All that is checked of every solver folder, in order: those that need a compiler come last. */
export const checks: readonly Check[] = [
  inputsAreLegal,
  limitsAreConfirmed,
  referenceAnswers,
  solversAgree,
  judgingIsSound,
  mistakesAreCaught,
  writtenTextsAreWhole,
  textsAreTranslated,
  listingsAreWhole,
  figuresDraw,
  namesExist,
  programsAgree,
  stepsRunInOrder,
  editsAgree,
];
