import { Failure } from "../../core/failure.ts";
import { localized, type Message } from "../../core/messages.ts";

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

const RESERVED: [RegExp, Message][] = [
  [
    /^by$/i,
    { en: "the lists of notes are at /notes/by/", ko: "노트 목록이 /notes/by/ 주소를 씁니다" },
  ],
  [
    /^(node_modules|dist|test-results|playwright-report)$/i,
    {
      en: "git and the build skip such a folder",
      ko: "git과 빌드가 이런 이름의 폴더를 건너뜁니다",
    },
  ],
  [
    /^(con|prn|aux|nul|com\d|lpt\d)$/i,
    {
      en: "Windows cannot hold such a folder",
      ko: "Windows에서는 이런 이름의 폴더를 만들 수 없습니다",
    },
  ],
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
  if (plain)
    throw new Failure(
      localized({
        en: "--plain writes no solver, so it takes no program. Leave it out.",
        ko: "--plain은 솔버를 만들지 않으므로 프로그램과 함께 쓸 수 없습니다. --plain을 빼세요.",
      }),
    );
  if (from === undefined) {
    throw new Failure(
      localized({
        en: "--sample needs the program that reads it. Add --from Main.java.",
        ko: "--sample에는 그 입력을 읽을 프로그램이 필요합니다. --from Main.java를 추가하세요.",
      }),
    );
  }
  if (samples.length === 0) {
    throw new Failure(
      localized({
        en: "--from needs a sample, to tell the input's format from. Save the problem's sample input in a file, and add --sample 1.in.",
        ko: "--from에는 입력 형식을 추측할 예제가 필요합니다. 문제의 예제 입력을 파일로 저장하고 --sample 1.in을 추가하세요.",
      }),
    );
  }
  return { from: String(from), samples };
}

function readSlug(typed: string): string {
  const slug = typed.normalize("NFC").trim();
  if (!slug)
    throw new Failure(
      localized({
        en: '<slug> is blank. Name the folder, as in "puri new two-sum".',
        ko: '<이름> 인자가 비어 있습니다. "puri new two-sum"처럼 폴더 이름을 적으세요.',
      }),
    );
  if ([...slug].length > LONGEST_SLUG) {
    throw new Failure(
      localized({
        en: `A slug has at most ${LONGEST_SLUG} characters. Shorten it, and put the full name in --title.`,
        ko: `이름은 ${LONGEST_SLUG}자까지 쓸 수 있습니다. 이름을 줄이고, 긴 제목은 --title에 적으세요.`,
      }),
    );
  }
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u.test(slug)) {
    const near = slug.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join("-") ?? "two-sum";
    throw new Failure(
      localized({
        en: `${JSON.stringify(slug)} cannot be a slug, which is a folder's name and an address. Use letters, digits, - and _, and begin with a letter or digit, as in "${near}". --title takes any text.`,
        ko: `${JSON.stringify(slug)} 이름은 폴더 이름이나 주소로 쓸 수 없습니다. "${near}"처럼 글자나 숫자로 시작하고 글자, 숫자, -, _만 쓰세요. --title에는 무엇이든 적을 수 있습니다.`,
      }),
    );
  }
  const reason = RESERVED.find(([pattern]) => pattern.test(slug))?.[1];
  if (reason)
    throw new Failure(
      localized({
        en: `"${slug}" is reserved: ${reason.en}. Choose another slug.`,
        ko: `"${slug}" 이름은 쓸 수 없습니다. ${reason.ko}. 다른 이름을 고르세요.`,
      }),
    );
  return slug;
}

function titleOf(slug: string): string {
  const words = slug.replace(/[-_]+/g, " ").trim();
  return words.replace(/^./u, (first) => first.toUpperCase());
}

function readTitle(typed: string): string {
  if (/^--(plain|number|from|sample)\b/.test(typed)) {
    throw new Failure(
      localized({
        en: `--title needs a value before ${typed}. Write --title "Two sum".`,
        ko: `--title의 값이 빠진 채 ${typed} 옵션이 이어집니다. --title "두 수의 합"처럼 적으세요.`,
      }),
    );
  }
  const title = typed
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (!title)
    throw new Failure(
      localized({
        en: '--title is blank. Write --title "Two sum", or leave it out.',
        ko: '--title이 비어 있습니다. --title "두 수의 합"처럼 적거나 이 옵션을 빼세요.',
      }),
    );
  if ([...title].length > LONGEST_TITLE) {
    throw new Failure(
      localized({
        en: `--title has at most ${LONGEST_TITLE} characters. Shorten it.`,
        ko: `--title은 ${LONGEST_TITLE}자까지 쓸 수 있습니다. 제목을 줄이세요.`,
      }),
    );
  }
  return title;
}

function readNumber(typed: string): number {
  const number = Number(/^#?(\d{1,15})번?$/.exec(typed.normalize("NFKC").trim())?.[1]);
  if (number) return number;
  throw new Failure(
    localized({
      en: `--number cannot be ${JSON.stringify(typed.slice(0, 60))}. Write a whole number from 1, as in --number 1000.`,
      ko: `--number에는 ${JSON.stringify(typed.slice(0, 60))} 값을 쓸 수 없습니다. --number 1000처럼 1 이상의 정수를 적으세요.`,
    }),
  );
}
