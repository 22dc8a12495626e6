import sharp from "sharp";
import type { Files } from "./scratch-site.ts";

const png = (background: string): Promise<Buffer> =>
  sharp({ create: { width: 40, height: 20, channels: 3, background } })
    .png()
    .toBuffer();

export const note = (title: string, body: string, more = ""): string =>
  `---\ntitle: ${title}\ndate: 2024-01-02\ntags: [C++, 구현]\n${more}---\n\n${body}\n`;

export const CODE = 'for (int i = 0; i < n; i++) {\n\n\tprint("<b>{i}</b> & 벽");\n}';
export const LONG_CODE = Array.from({ length: 50 }, (_, line) => `x${line} = ${line}`).join("\n");

const fence = (info: string, text: string): string => `\`\`\`${info}\n${text}\n\`\`\``;

const BODY = [
  "## 시간 복잡도",
  fence('JAVA title="Main.java" {3}', CODE),
  fence("Python3 notab", LONG_CODE),
  fence("의사코드", `for each wall\n${"0 1 2 ".repeat(40)}`),
  fence("C++ fold", `int main() { return ${"first + second + ".repeat(12)}0; }\nint x;`),
  "## Links",
  "[rooted](/notes/laboratory/) [relative](../laboratory/) [file](../laboratory/ko.mdx)",
  `[anchor](#시간-복잡도) [encoded](${encodeURI("#시간-복잡도")}) [shared](/notes/laboratory/#v1.abc)`,
  '[odd](<../C%23 100%25 벽/ko.md#links>) <a href="/ko/">raw</a> [download](/files/input.txt)',
  '![beside](./그림.png) ![public](/files/dot.png) <img src="/files/dot.png" alt="raw" />',
].join("\n\n");

const PRINTS = Array.from({ length: 80 }, (_, at) => `print(${at})`).join("\n");
const NO_HEADINGS = ["First.", "---", "Second.", "---", fence("py", PRINTS), "Last."].join("\n\n");

const PICTURES = [
  '<img src="./dot.png" width="20" alt="small"> ![wide|200](./dot.png)',
  fence('mermaid title="탐색"', "graph LR\n  시작 --> B[바이러스를 퍼뜨린다]"),
].join("\n\n");
const FILED = "series: Walls\ncategory: PS/Graphs\ncover: dot.png\n";

/** Notes that use every kind of link, image and fence, and a frame with a policy of its own. */
export const files: Files = {
  "content/notes/plain/en.md": note("Plain", BODY).replaceAll("\n", "\r\n"),
  "content/notes/plain/ko.mdx": note("보통 노트", BODY),
  "content/notes/plain/그림.png": await png("teal"),
  "content/notes/C# 100% 벽/ko.md": note(
    "이상한 이름",
    "## Links\n\n[a](../../../files/input.txt)",
  ),
  "content/notes/no-headings/en.md": note("No headings", NO_HEADINGS, "description: Bare.\n"),
  "content/notes/walls-1/en.md": note("Walls 1", PICTURES, FILED),
  "content/notes/walls-1/dot.png": await png("gold"),
  "content/notes/walls-2/en.mdx": note("Walls 2", PICTURES, FILED),
  "content/notes/walls-2/dot.png": await png("plum"),
  "content/notes/unfinished/en.md": note("Draft", "[a](/nowhere/) ![b](none.png)", "draft: true\n"),
  "public/files/dot.png": await png("navy"),
  "public/files/input.txt": "1 2\n",
  "public/files/frame.html": `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'"><script>parent.postMessage(eval("6 * 7"), "*")</script>`,
};
