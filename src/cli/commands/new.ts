import { say } from "../../core/text.ts";
import { apply } from "../../site/files.ts";
import type { Command } from "../command.ts";
import { refuseClashes } from "../new/clashes.ts";
import { newFiles } from "../new/fill.ts";
import { fromProgram } from "../new/from-program.ts";
import { afterExample } from "../new/next-steps.ts";
import { readRequest, readSources } from "../new/request.ts";
import { projectRoot, readSite, refuseOutsideSite } from "../project.ts";

export default {
  operands: { "<slug>": "The note's folder and address: letters (Hangul too), digits, - and _" },
  options: {
    from: { value: "file", help: "Your accepted program: Java, Python, JavaScript or TypeScript" },
    sample: { value: "file", help: "A sample input for it. Repeat the option for each sample" },
    title: { value: "text", help: "The title (default: the slug, as words)" },
    number: { value: "N", help: "The problem's number on its judge" },
    plain: { help: "Write prose only, with no solver" },
  },
  details: [
    "Writes content/notes/<slug>/ in each of the site's languages, and solvers/<slug>/.",
    "",
    "With --from, your program gives the answers, and the input's format is guessed from the",
    "samples. A function's sample is one literal a line. If 1.out or 1.ans lies beside 1.in, the",
    "program must agree with it. A note that already exists is kept as it is, and gains the solver.",
    "",
    "Without --from, the solver is a small problem for you to replace, and if either folder exists,",
    "nothing is written.",
  ].join("\n"),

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
    console.log(say(afterExample(request, [...files.keys()]), languages[0]));
    return 0;
  },
} satisfies Command;
