import type { Files } from "./scratch-site.ts";

export const fence = (info: string, text: string): string => `\`\`\`${info}\n${text}\n\`\`\``;
export const note = (title: string, ...blocks: string[]): string =>
  `---\ntitle: ${title}\n---\n\n${blocks.join("\n\n")}\n`;

const SUM = `import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int count = in.nextInt();
        long sum = 0;
        while (count-- > 0) sum += in.nextInt();
        System.out.println(sum);
    }
}`;

const PICK = `class Solution {
    public int[] solution(int[] numbers, int least) {
        System.out.println("from " + numbers.length);
        return Arrays.stream(numbers).filter(n -> n >= least).toArray();
    }
}`;

const sum = (flag: string): string =>
  note(
    "Sum",
    "## Code",
    fence(`java ${flag}`, SUM),
    "A snippet:",
    fence("java", "sum += in.nextInt();"),
    "## Examples",
    fence("input", "3\n1 2 3"),
    fence("output", "6"),
    fence("input", "1\n5"),
    fence("output", "50"),
  );

/** Notes with programs. `mus` is `sum` with nothing to run. */
export const runNotes: Files = {
  "content/notes/sum/en.md": sum(""),
  "content/notes/sum/ko.md": sum(""),
  "content/notes/mus/ko.md": sum("norun"),
  "content/notes/pick/ko.mdx": note(
    "고르기",
    "### 입출력 예",
    "|numbers|least|result|\n|-|-|-|\n|[1, 5, 3]|3|[5, 3]|\n|[2]|9|[]|",
    fence("java", PICK),
    fence(
      "diff-python",
      "def solution(numbers, least):\n-    return numbers\n+    return [n for n in numbers if n >= least]",
    ),
    fence(
      "ts",
      "const solution = (all: number[], least: number) => all.filter((n) => n >= least);",
    ),
  ),
  "content/notes/echo/en.md": note(
    "Echo",
    fence("js", 'const text = require("fs").readFileSync(0, "utf8");\nconsole.log(text.trim());'),
  ),
  "content/notes/walls/en.md": note(
    "Walls\nsolver: laboratory",
    fence("js", 'console.log(require("fs").readFileSync(0, "utf8").split(" ")[0] * 4 - 1);'),
  ),
};
