import { messageLanguage } from "../core/messages.ts";
import { type Language, say } from "../core/text.ts";
import { runDirectly } from "../runtime/native/direct.ts";
import { programRunner } from "../runtime/native/open.ts";
import { type BuiltinRuntime, type Exit, ToolchainError } from "../runtime/native/toolchain.ts";
import type { ClosableRunner, Fault } from "../runtime/runner.ts";
import type { Signature } from "./function/signature.ts";
import { functionWords } from "./function/words.ts";
import { functionRunner, wrapFunction } from "./function/wrap.ts";
import { languageOfFile } from "./registry.ts";
import { requireLanguage, sourceAt, toolchainOf } from "./toolchains.ts";

/**
 * A runner for a source file, by `builtin` or else its language's toolchain. See `programRunner`.
 * Given a `signature`, the file holds that function, and the output is what it returns.
 */
export async function openFileRunner(
  file: string,
  builtin?: BuiltinRuntime,
  locale: Language = "en",
  signature?: Signature,
): Promise<ClosableRunner> {
  const language = requireLanguage(file);
  const { path, text } = sourceAt(file);
  if (signature && !languageOfFile(file))
    throw new ToolchainError(say(functionWords.notInC, locale));
  const open = async (text: string): Promise<ClosableRunner> =>
    builtin
      ? builtin.open({ path, text }, locale)
      : programRunner(await toolchainOf(language), { path, text });
  const runner = await (signature
    ? functionRunner({ language, source: text, signature }, locale, open)
    : open(text));
  return { ...runner, allowance: language.allowance };
}

/** Runs a source file once, on this process's own streams. */
export async function runFile(
  file: string,
  builtin: BuiltinRuntime | undefined,
  locale: Language,
): Promise<Exit> {
  const source = sourceAt(file);
  return builtin
    ? builtin.run(source, locale)
    : runDirectly(await toolchainOf(requireLanguage(file)), source);
}

/** The cause and line of a crash on `input`, in a language whose crashes print neither. */
export async function traceCrash(
  file: string,
  input: string,
  signature?: Signature,
): Promise<Fault | undefined> {
  const language = requireLanguage(file);
  const toolchain = await toolchainOf(language);
  const { path, text } = sourceAt(file);
  if (!signature) return toolchain.traceCrash?.({ path, text }, input);
  const wrapped = wrapFunction({ language, source: text, signature }, messageLanguage());
  if ("refusal" in wrapped) return undefined;
  const fault = await toolchain.traceCrash?.({ path, text: wrapped.source }, input);
  return wrapped.resultOf({ status: "runtime-error", output: "", fault }).fault;
}
