import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { AstroIntegration } from "astro";
import { localized } from "../../core/messages.ts";

/** Where the site is published: an origin, and a path with a slash at each end. */
export interface Address {
  site: string;
  base: string;
}

/** `--site` replaces the configured address, path and all. `--base` replaces the path alone. */
export function addressFrom(
  configured: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): Address {
  const kept = ["site", "base"].find((flag) => `npm_config_${flag}` in env);
  if (kept) {
    throw refusal(
      localized({
        en: `npm kept --${kept} for itself. Put -- before the flags ("--" in PowerShell), as in: npm run build -- --site https://example.org --base /my-notes`,
        ko: `--${kept} 옵션을 npm이 가로챘습니다. 옵션 앞에 --를 넣으세요(PowerShell에서는 "--"). 예: npm run build -- --site https://example.org --base /my-notes`,
      }),
    );
  }
  const options = { site: { type: "string" }, base: { type: "string" } } as const;
  const { site = configured, base } = parseArgs({ args, options, strict: false }).values;
  if (typeof site !== "string" || !/^https?:\/\//i.test(site) || !URL.canParse(site)) {
    throw refusal(
      localized({
        en: `--site "${site === true ? "" : site}" is not a web address. Write it in full, as in --site https://example.org.`,
        ko: `--site에 적은 "${site === true ? "" : site}" 값은 웹 주소가 아닙니다. 전체 주소를 적으세요. 예: --site https://example.org`,
      }),
    );
  }
  const url = new URL(site);
  if (typeof base === "string") {
    // Git Bash makes /my-notes a path on the disk, so the advice leaves the slash out.
    if (/[:?#\\]|^--|(^|\/)\.\.(\/|$)/.test(base)) {
      throw refusal(
        localized({
          en: `--base "${base}" is not a path on the site. Write it as in --base my-notes, and give the host to --site.`,
          ko: `--base에 적은 "${base}" 값은 사이트 안의 경로가 아닙니다. --base my-notes처럼 적고, 호스트는 --site에 적으세요.`,
        }),
      );
    }
    url.pathname = base.trim();
  } else if (base) {
    // PowerShell drops an empty argument, and so does an unquoted empty variable.
    url.pathname = "/";
  }
  return { site: url.origin, base: `${url.pathname}/`.replace(/\/+/g, "/") };
}

/**
 * Astro lays the flags over the config as they were typed, so this puts the clean values back.
 * A preview is of the last build, and takes that build's address.
 */
export function publishAt(address: Address): AstroIntegration {
  let record: URL;
  return {
    name: "puri:address",
    hooks: {
      "astro:config:setup": ({ command, createCodegenDir, updateConfig }) => {
        record = new URL("built.json", createCodegenDir());
        const isBuilt = command === "preview" && existsSync(record);
        updateConfig(isBuilt ? JSON.parse(readFileSync(record, "utf8")) : address);
      },
      "astro:build:done": () => writeFileSync(record, JSON.stringify(address)),
    },
  };
}

/** The mistake is on the command line, and a stack would bury the message. */
function refusal(message: string): Error {
  return Object.assign(new Error(message), { stack: "" });
}
