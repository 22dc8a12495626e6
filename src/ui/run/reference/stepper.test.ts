import { expect, test, vi } from "vitest";
import { stepperAt } from "./stepper.tsx";

vi.mock("preact", async (original) => ({ ...(await original()), render() {} }));
vi.mock("../styles.ts", () => ({ addStyles() {} }));
vi.mock("../../../problems/bundled-programs.ts", () => ({ bundledPrograms() {} }));
vi.mock("../../../problems/program.ts", () => ({
  loadProgram: () => Promise.reject(new Error("offline")),
}));

test("a program that cannot be downloaded leaves the stepper offering another try", async () => {
  vi.stubGlobal(
    "IntersectionObserver",
    class {
      observe() {}
    },
  );
  const stepper = stepperAt({
    lang: "en",
    dataset: { trace: JSON.stringify({ solver: "sum", reference: "main.js", input: "1\n" }) },
    classList: { toggle() {} },
    querySelector() {},
  });
  await stepper.attempt(Infinity);
  expect(stepper.state).toBe("failed");
  vi.unstubAllGlobals();
});
