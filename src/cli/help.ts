import { type Command, commands } from "./command.ts";

type Line = [term: string, help: string];

function section(title: string, lines: Line[]): string {
  const width = Math.max(...lines.map(([term]) => term.length));
  return [`${title}:`, ...lines.map(([term, help]) => `  ${term.padEnd(width)}  ${help}`)].join(
    "\n",
  );
}

const HELP: Line = ["-h, --help", "Show this help"];

export function overallHelp(): string {
  return [
    "Usage: puri <command> [options]",
    section(
      "Commands",
      Object.entries(commands).map(([name, { summary }]) => [name, summary]),
    ),
    section("Options", [HELP, ["-v, --version", "Show the version"]]),
    'Run "puri <command> --help" for more about a command.',
  ].join("\n\n");
}

export function usage(name: string, command: Command): string {
  return ["Usage: puri", name, ...Object.keys(command.operands), "[options]"].join(" ");
}

export function commandHelp(name: string, command: Command): string {
  const operands = Object.entries(command.operands);
  const options = Object.entries(command.options).map(
    ([option, { value, help }]): Line => [`--${option}${value ? ` <${value}>` : ""}`, help],
  );
  return [
    usage(name, command),
    `${commands[name].summary}.`,
    ...(operands.length ? [section("Arguments", operands)] : []),
    section("Options", [...options, HELP]),
    command.details,
  ].join("\n\n");
}
