import { createMarkdownProcessor } from "@astrojs/markdown-remark";
import { markdownProcessor } from "../../site/markdown/processor.ts";
import { convert, type Flavour, type References } from "./convert.ts";

const { options } = markdownProcessor({ root: "/site", base: "/", languages: ["en", "ko"] });
const site = await createMarkdownProcessor({ ...options, syntaxHighlight: false });

export const references: References = {
  link: (target) =>
    /^\/?(_posts\/)?(2021-03-07-)?bfs(\.md)?$/i.test(target) ? "/bfs/" : undefined,
  image: (target) => (/^\/?(assets\/)?(my[ %20]+)?a\.png$/.test(target) ? "/a.png" : undefined),
};

/** What the site shows for an imported body. */
export async function pageOf(body: string, flavour: Flavour): Promise<string> {
  return (await site.render(convert(body, flavour, references).markdown)).code;
}
