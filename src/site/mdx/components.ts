import Figure from "./Figure.astro";
import Limits from "./Limits.astro";
import Listing from "./Listing.astro";
import Playground from "./Playground.astro";
import Program from "./Program.astro";
import Question from "./Question.astro";
import Stepper from "./Stepper.astro";
import Value from "./Value.astro";
import Var from "./Var.astro";

/** The tags that a note may use without importing them. */
export const components = {
  Figure,
  Limits,
  Listing,
  Playground,
  Program,
  Question,
  Stepper,
  Value,
  Var,
};
