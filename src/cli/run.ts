import { unknown } from "../core/failure.ts";
import { followLangOption } from "../core/message-language.js";
import { followSite } from "../site/build/load-site.ts";
import { readArguments } from "./arguments.ts";
import { commands } from "./command.ts";
import { commandHelp, overallHelp } from "./help.ts";
import { engineVersion, projectRoot } from "./project.ts";

function show(text: string): number {
  console.log(text);
  return 0;
}

/** Runs a command line, and resolves to its exit code. */
export async function run(words: string[]): Promise<number> {
  await followSite(projectRoot);
  followLangOption(words);
  const [name, ...args] = words;
  if (name === "help" && args.length) return run([args[0], "--help"]);
  if (name === undefined || ["help", "--help", "-h"].includes(name)) return show(overallHelp());
  if (name === "--version" || name === "-v") return show(engineVersion());
  if (name.startsWith("-")) throw unknown("option", name, ["--help", "--version"]);
  if (!Object.hasOwn(commands, name)) throw unknown("command", name, Object.keys(commands));

  const { default: command } = await commands[name].load();
  const given = readArguments(name, command, args);
  return given === "help"
    ? show(commandHelp(name, command))
    : command.run(given.operands, given.options, given.repeated);
}
