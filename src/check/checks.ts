import type { Check } from "./check.ts";
import { programsAgree, samplesAreLegal, solversAgree } from "./samples.ts";

/** All that is checked of every solver folder, in order. */
export const checks: readonly Check[] = [samplesAreLegal, solversAgree, programsAgree];
