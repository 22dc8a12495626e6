import { localized } from "../../core/messages.ts";
import { apply } from "../../site/files.ts";
import type { Command } from "../command.ts";
import { refuseClashes } from "../new/clashes.ts";
import { newFiles } from "../new/fill.ts";
import { fromProgram } from "../new/from-program.ts";
import { afterExample } from "../new/next-steps.ts";
import { readRequest, readSources } from "../new/request.ts";
import { projectRoot, readSite, refuseOutsideSite } from "../project.ts";

export default {
  operands: {
    "<slug>": {
      en: "The note's folder and address: letters (Hangul too), digits, - and _",
      ko: "노트의 폴더 이름이자 주소. 글자(한글 포함), 숫자, -, _를 쓸 수 있습니다",
    },
  },
  options: {
    from: {
      value: "file",
      help: {
        en: "Your accepted program: Java, Python, JavaScript or TypeScript",
        ko: "내 정답 코드(Java, Python, JavaScript, TypeScript)",
      },
    },
    sample: {
      value: "file",
      help: {
        en: "A sample input for it. Repeat the option for each sample",
        ko: "그 코드의 예제 입력. 예제마다 이 옵션을 한 번씩 적습니다",
      },
    },
    title: {
      value: "text",
      help: { en: "The title (default: the slug, as words)", ko: "제목(기본: 노트의 이름)" },
    },
    number: {
      value: "N",
      help: { en: "The problem's number on its judge", ko: "채점 사이트의 문제 번호" },
    },
    plain: { help: { en: "Write prose only, with no solver", ko: "솔버 없이 글만 만듭니다" } },
  },
  details: {
    en: [
      "Writes content/notes/<slug>/ in each of the site's languages, and solvers/<slug>/.",
      "",
      "With --from, your program gives the answers, and the input's format is guessed from the",
      "samples. A function's sample is one literal a line. If 1.out or 1.ans lies beside 1.in, the",
      "program must agree with it. A note that already exists is kept as it is, and gains the solver.",
      "",
      "Without --from, the solver is a small problem for you to replace, and if either folder exists,",
      "nothing is written.",
    ],
    ko: [
      "사이트의 언어마다 content/notes/<이름>/에 노트를 만들고, solvers/<이름>/도 만듭니다.",
      "",
      "--from을 붙이면 내 프로그램이 답을 내고, 입력 형식은 예제에서 추측합니다. 함수의 예제는",
      "한 줄에 리터럴 하나씩 적습니다. 1.in 옆에 1.out이나 1.ans가 있으면 프로그램의 출력이 그와",
      "같아야 합니다. 이미 있는 노트는 그대로 두고 솔버만 붙입니다.",
      "",
      "--from이 없으면 솔버에 작은 예시 문제가 들어가니 내 문제로 바꾸세요. 두 폴더 중 하나라도",
      "이미 있으면 아무것도 쓰지 않습니다.",
    ],
  },

  async run([slug], options, repeated) {
    refuseOutsideSite();
    const request = readRequest(slug, options);
    const sources = readSources(options, repeated?.sample ?? []);
    const { languages } = await readSite();
    if (sources) {
      const hasTitle = options.title !== undefined;
      console.log(await fromProgram({ ...request, ...sources, hasTitle }, languages));
      return 0;
    }
    const files = newFiles(request, languages, new Date());
    await refuseClashes(projectRoot, request);
    apply(projectRoot, files);
    console.log(localized(afterExample(request, [...files.keys()])));
    return 0;
  },
} satisfies Command;
