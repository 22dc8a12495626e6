// All that a note loads for its reference program. The rest is fetched when the input first changes.
import { askSession } from "../../ui/page/ask-session.ts";
import { use, wakeFigures } from "../run/fetched.ts";

const mark = document.querySelector(".follow-input") as HTMLElement;
const { failed } = mark.dataset;
wakeFigures(failed);

// By then the islands' script has run, wherever it stands in the page.
addEventListener("DOMContentLoaded", async () => {
  const session = await askSession();
  if (!session) return;
  const { input } = session;
  const follow = (): void => {
    const isDoubted = input.state.error && session.solver.problem.guessed;
    if (isDoubted || input.state.input !== input.opening.input)
      void use(mark, failed, () => puriRun.followInput(session));
  };
  input.watch(follow);
  follow();
});
