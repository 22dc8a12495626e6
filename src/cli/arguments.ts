import { parseArgs } from "node:util";
import { Failure, unknown } from "../core/failure.ts";
import { localized } from "../core/messages.ts";
import { languages } from "../core/text.ts";
import type { Command } from "./command.ts";
import { placeholders, usage } from "./help.ts";

export interface Arguments {
  operands: string[];
  options: Record<string, string | true | undefined>;
  /** Every value of each option, in order. `options` has only the last. */
  repeated: Record<string, string[]>;
}

/** Without a "--", which PowerShell drops, `npm run` turns an option into a variable. */
function takenByNpm(key: string): string | undefined {
  const { env } = process;
  const value = env.npm_lifecycle_event === "puri" && env[`npm_config_${key.replaceAll("-", "_")}`];
  return value && value !== "false" ? value : undefined;
}

/** Checks a command line against what the command declares, or says that it asks for help. */
export function readArguments(name: string, command: Command, args: string[]): Arguments | "help" {
  const declared = Object.entries(command.options);
  // Not strict, as Node's own errors suggest nothing.
  const { tokens, positionals: operands } = parseArgs({
    args,
    options: Object.fromEntries(
      declared.map(([key, { value }]) => [key, { type: value ? "string" : "boolean" } as const]),
    ),
    strict: false,
    tokens: true,
  });
  const given = tokens.filter((token) => token.kind === "option");
  if (given.some(({ rawName }) => rawName === "--help" || rawName === "-h")) return "help";

  const options: Arguments["options"] = {};
  const repeated: Arguments["repeated"] = {};
  for (const { name: key, rawName, value } of given) {
    if (!Object.hasOwn(command.options, key)) {
      throw unknown("option", rawName, [...declared.map(([each]) => `--${each}`), "--help"]);
    }
    const wanted = command.options[key].value;
    if (wanted && !value)
      throw new Failure(
        localized({
          en: `${rawName} needs a value. Write ${rawName} <${wanted}>.`,
          ko: `${rawName} 옵션에는 값이 필요합니다. ${rawName} ${placeholders(`<${wanted}>`)} 형식으로 적으세요.`,
        }),
      );
    if (!wanted && value !== undefined)
      throw new Failure(
        localized({
          en: `${rawName} takes no value. Write it alone.`,
          ko: `${rawName} 옵션에는 값을 붙일 수 없습니다. 옵션만 적으세요.`,
        }),
      );
    options[key] = value ?? true;
    if (value) repeated[key] = [...(repeated[key] ?? []), value];
  }

  for (const [key, { value: wanted }] of declared) {
    const taken = takenByNpm(key);
    if (!taken || key in options) continue;
    if (wanted && taken === "true") {
      throw new Failure(
        localized({
          en: `npm took --${key} for itself. Write --${key}=<${wanted}>, or put "--" in quotes after "npm run puri".`,
          ko: `--${key} 옵션을 npm이 가로챘습니다. --${key}=${placeholders(`<${wanted}>`)} 형식으로 적거나, "npm run puri" 뒤에 따옴표로 감싼 "--"를 넣으세요.`,
        }),
      );
    }
    options[key] = wanted ? taken : true;
    // npm joins the values of a repeated option with a blank line.
    if (wanted) repeated[key] = taken.split("\n\n");
  }

  const { lang } = options;
  if (lang && !languages.some((each) => each === String(lang).toLowerCase())) {
    throw unknown("language", String(lang), languages);
  }

  const terms = Object.keys(command.operands);
  const missing = terms[operands.length];
  if (missing?.startsWith("<"))
    throw new Failure(
      localized({
        en: `${missing} is missing.\n${usage(name, command)}`,
        ko: `${placeholders(missing)} 인자가 빠졌습니다.\n${usage(name, command)}`,
      }),
    );
  if (operands.length > terms.length) {
    const extra = JSON.stringify(operands[terms.length]);
    throw new Failure(
      localized({
        en: `${extra} is one argument too many. Put quotes around a path with spaces.\n${usage(name, command)}`,
        ko: `${extra} 인자가 남습니다. 공백이 있는 경로는 따옴표로 감싸세요.\n${usage(name, command)}`,
      }),
    );
  }
  return { operands, options, repeated };
}
