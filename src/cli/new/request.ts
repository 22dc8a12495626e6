import { Failure } from "../../core/failure.ts";

/** What `puri new` was asked for, cleaned. */
export interface Request {
  slug: string;
  title: string;
  number?: number;
  plain: boolean;
}

/** Hangul takes three bytes a syllable, and disks stop at 255. */
const LONGEST_SLUG = 60;
const LONGEST_TITLE = 200;

const RESERVED: [RegExp, string][] = [
  [/^by$/i, "the lists of notes are at /notes/by/"],
  [/^(node_modules|dist|test-results|playwright-report)$/i, "git and the build skip such a folder"],
  [/^(con|prn|aux|nul|com\d|lpt\d)$/i, "Windows cannot hold such a folder"],
];

export function readRequest(
  slugAsTyped: string,
  options: Record<string, string | true | undefined>,
): Request {
  const slug = readSlug(slugAsTyped);
  return {
    slug,
    title: options.title === undefined ? titleOf(slug) : readTitle(String(options.title)),
    number: options.number === undefined ? undefined : readNumber(String(options.number)),
    plain: Boolean(options.plain),
  };
}

/** The paths of an accepted program and its samples, if the note starts from one. */
export function readSources(
  { from, plain }: Record<string, string | true | undefined>,
  samples: string[],
): { from: string; samples: string[] } | undefined {
  if (from === undefined && samples.length === 0) return undefined;
  if (plain) throw new Failure("--plain writes no solver, so it takes no program. Leave it out.");
  if (from === undefined) {
    throw new Failure("--sample needs the program that reads it. Add --from Main.java.");
  }
  if (samples.length === 0) {
    throw new Failure(
      "--from needs a sample, to tell the input's format from. Save the problem's sample input in a file, and add --sample 1.in.",
    );
  }
  return { from: String(from), samples };
}

function readSlug(typed: string): string {
  const slug = typed.normalize("NFC").trim();
  if (!slug) throw new Failure('<slug> is blank. Name the folder, as in "puri new two-sum".');
  if ([...slug].length > LONGEST_SLUG) {
    throw new Failure(
      `A slug has at most ${LONGEST_SLUG} characters. Shorten it, and put the full name in --title.`,
    );
  }
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u.test(slug)) {
    const near = slug.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join("-") ?? "two-sum";
    throw new Failure(
      `${JSON.stringify(slug)} cannot be a slug, which is a folder's name and an address. Use letters, digits, - and _, and begin with a letter or digit, as in "${near}". --title takes any text.`,
    );
  }
  const reason = RESERVED.find(([pattern]) => pattern.test(slug))?.[1];
  if (reason) throw new Failure(`"${slug}" is reserved: ${reason}. Choose another slug.`);
  return slug;
}

function titleOf(slug: string): string {
  const words = slug.replace(/[-_]+/g, " ").trim();
  return words.replace(/^./u, (first) => first.toUpperCase());
}

function readTitle(typed: string): string {
  if (/^--(plain|number|from|sample)\b/.test(typed)) {
    throw new Failure(`--title needs a value before ${typed}. Write --title "Two sum".`);
  }
  const title = typed
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (!title) throw new Failure('--title is blank. Write --title "Two sum", or leave it out.');
  if ([...title].length > LONGEST_TITLE) {
    throw new Failure(`--title has at most ${LONGEST_TITLE} characters. Shorten it.`);
  }
  return title;
}

function readNumber(typed: string): number {
  const number = Number(/^#?(\d{1,15})번?$/.exec(typed.normalize("NFKC").trim())?.[1]);
  if (number) return number;
  throw new Failure(
    `--number cannot be ${JSON.stringify(typed.slice(0, 60))}. Write a whole number from 1, as in --number 1000.`,
  );
}
