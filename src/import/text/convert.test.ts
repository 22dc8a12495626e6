import { describe, expect, test } from "vitest";
import { convert, type Flavour } from "./convert.ts";
import { parseHtml, textOf } from "./html/tree.ts";
import { pageOf, references } from "./page.fixture.ts";

const written = (body: string, flavour: Flavour) =>
  convert(body, flavour, references).markdown.trimEnd();
const FLAVOURS: Flavour[] = ["markdown", "jekyll", "obsidian", "notion", "pasted", "html"];

describe.each(FLAVOURS)("%s", (flavour) => {
  test.each([
    "1<=N<=20",
    "List<Integer>, Map<K, V>, Set<Object>, vector<pair<int,int>>, List<B>",
    "<그림 1>",
    "a<b and c>d",
    "i<a && j==b>c",
    "#include <stdio.h>",
    "<div> 태그와 <br2>, <script> 태그",
    "{a, b} and {{1, 2}, {3, 4}}",
    "3~8, 10~20",
    "$5 and $10, or 5$ and 10$",
    "$5짜리와 $10짜리",
    "$HOME/$USER",
    "N*M과 2*3*4, 가로*세로*높이, 2**10 + 2**20",
    "__init__ and max_sum_of",
    "dp[i][j] = [[1, 2], [3, 4]] or [[0]]",
    "[입력]: 3",
    "a == b == c",
    "import x from 'y'",
    "C:\\temp\\new",
    "Let x = *p and y = a*b.",
    "Declare int *p, *q; for 2*n*m cells.",
    "java.io.*; 와 java.util.*; 를 쓰고 count(*)와 sum(*)을 센다",
  ])("shows %j as typed", async (prose) => {
    // A line of pasted code becomes a fence, whose language is shown before it.
    const page = (await pageOf(prose, flavour)).replace(/^.*(?=<pre)/s, "");
    expect(textOf(parseHtml(page))).toBe(prose);
  });
});

test.each([
  'Put <button onclick="go()"> in the page, or <input type="text"> for a field.',
  'Write <a href="x.html"> and then its words.',
  "<b> 태그는 </b>로 닫는다",
  "목록은 <ol> ~ </ol>, 머리는 <head></head> 안에",
])("a tag that is only mentioned is shown: %j", async (prose) => {
  expect(textOf(parseHtml(await pageOf(prose, "markdown")))).toBe(prose);
});

test.each(FLAVOURS.slice(0, -1))("%s keeps code byte for byte", (flavour) => {
  const code =
    "\t<script>a && b</script>  \n\n\n• {{ site.url }} {% if a %} [[bfs]] $x$ &lt; {: .a}\n---";
  const body = `\`\`\`C++ title="a"\n${code}\n\`\`\`\n\n\`<b>  {{ site.url }}</b>\``;
  expect(written(body, flavour)).toBe(body);
});

test.each<[Flavour, string, string?]>([
  ["markdown", "dp[i][j] = max_sum * 2, 1<=N<=20, 3~8, a && b"],
  ["markdown", "**복사(copy)**를 한다"],
  ["markdown", "*P*(*A*)의 값"],
  ["html", "<s>a!</s>가 <b>b</b><i>c</i>", "<del>a!</del>가 <strong>b</strong>*c*"],
  ["markdown", "Future$<$T$>$"],
  ["html", "<p>하나\n$a$\n$b$</p>\n<p>c\n  d</p>", "하나\\\n$a$\\\n$b$\n\nc d"],
  ["markdown", "[[BOJ 1] A+B](https://example.org/)"],
  ["markdown", "- a\n  - b\n- [x] c\n\n3. d\n\n   e"],
  ["markdown", "a[^1]\n\n[^1]: b"],
  ["markdown", "$a<b$ and $x_1 * y_1$\n\n$$\na\n- b \\\\\n$$"],
  ["markdown", "\\(n^2\\) arr\\[i\\]\n\n\\[\\frac12\\]", "$n^2$ arr[i]\n\n$$\n\\frac12\n$$"],
  ["markdown", "$\\oops{$", "`$\\oops{$`"],
  ["markdown", "# a\n## b", "## a\n\n### b"],
  ["markdown", "### a\n#### b", "### a\n\n#### b"],
  ["jekyll", "> #### a\n---\n\n##### b\n\n---\n\nc", "## a\n\n### b\n\n---\n\nc"],
  ["markdown", "> ## a\n> b", "> ## a\n>\n> b"],
  ["markdown", "하나\n둘<br>\n셋<br><br>넷", "하나\\\n둘\\\n셋\n\n넷"],
  ["markdown", `${"word ".repeat(14)}and\nmore`, `${"word ".repeat(14)}and more`],
  ["markdown", "<br>\n```\na\n\nb\n```", "```\na\n\nb\n```"],
  ["markdown", "**예시**`<p>\n\n# a\n</p>`", "**예시**\n\n```\n<p>\n\n# a\n</p>\n```"],
  [
    "markdown",
    "|a|b|\n|-|-|\n|`x|y`|$|z|$|",
    "| a | b |\n| - | - |\n| `x\\|y` | $\\vert z\\vert $ |",
  ],
  [
    "markdown",
    "https://example.org/a_b에서",
    "[https://example.org/a_b](https://example.org/a_b)에서",
  ],
  ["markdown", "[a](gone.md) ![b](gone.png) ![](my a.png)", "a [b: gone.png] ![](/a.png)"],
  [
    "markdown",
    '<h2 id="old">새 이름</h2>\n\n[a](#old) [b](#gone)',
    "## 새 이름\n\n[a](#새-이름) b",
  ],
  [
    "markdown",
    "<details><summary>답</summary>\n**a**\n</details>",
    "<details>\n<summary>답</summary>\n\n**a**\n\n</details>",
  ],
  [
    "markdown",
    '<p>a*b*</p>\n<pre><code class="language-c">a &lt; b\n\n  c</code></pre>',
    "a\\*b\\*\n\n```c\na < b\n\n  c\n```",
  ],
  [
    "pasted",
    "제목\n• 하나\n• 둘\n---\n끝\n---\n다음",
    "## 제목\n\n- 하나\n- 둘\n\n---\n\n끝\n\n---\n\n다음",
  ],
  ["pasted", "if (a) {\n    b;\n}", "```java\nif (a) {\n    b;\n}\n```"],
  ["pasted", "큰 항목입니다\n  작은 항목입니다", "큰 항목입니다\\\n\u00a0\u00a0작은 항목입니다"],
  [
    "markdown",
    "## 코드\n\nimport sys\n\ndef f(a, b):\n    return a*b + 2*a*b\n\n끝입니다.",
    "## 코드\n\n```python\nimport sys\n\ndef f(a, b):\n    return a*b + 2*a*b\n```\n\n끝입니다.",
  ],
  [
    "notion",
    "1. a\n  1. b\n    1. c\n    1. d\n\n      ```\n      e\n      ```\n  1. f\n1. g",
    "1. a\n\n   1. b\n      1. c\n      2. d\n         ```\n         e\n         ```\n   2. f\n\n2. g".replaceAll(
      "\n\n",
      "\n",
    ),
  ],
  [
    "html",
    "<table><tr><td>s<td>text<tr><td>d<td>number</table>",
    "| | |\n| - | - |\n| s | text |\n| d | number |",
  ],
  [
    "html",
    "<table><tr><td><b>a</b><td><b>b</b><tr><td>1<td>2</table>",
    "| **a** | **b** |\n| - | - |\n| 1 | 2 |",
  ],
  [
    "html",
    '<pre class="java"><code></code></pre><table>\n<tr><td class="hljs-ln-numbers">1<td>a {\n<tr><td class="hljs-ln-numbers">2<td>&nbsp;<tr><td class="hljs-ln-numbers">3<td>&nbsp;&nbsp;b</table>',
    "```java\na {\n\n  b\n```",
  ],
  [
    "html",
    '<pre class="c"><table><tr><td class="rouge-gutter"><pre>1\n2\n</pre></td><td><pre>a\n b\n</pre></td></tr></table></pre>',
    "```c\na\n b\n```",
  ],
  [
    "html",
    '<a href="https://a.org/"><div>&nbsp;</div><div><p>Title</p><p>Words</p><p class="og-host">a.org</p></div></a>',
    "[Title](https://a.org/)\n\nWords",
  ],
  [
    "jekyll",
    "{% highlight java linenos %}\n{% raw %}a = {{1}};{% endraw %}\n{% endhighlight %}",
    "```java\na = {{1}};\n```",
  ],
  [
    "jekyll",
    "{% raw %}\n```\n{{ a }}\n```\n{{ site.url }}\n{% endraw %}",
    "```\n{{ a }}\n```\n\n\\{\\{ site.url }}",
  ],
  ["jekyll", "`{% raw %}` and `{% endraw %}`"],
  [
    "jekyll",
    '![a]({{ site.url }}{{ site.baseurl }}/assets/a.png){: width="50%"}\n{: .notice}',
    "> [!note]\n>\n> ![a|50%](/a.png)",
  ],
  [
    "jekyll",
    "[a]({% post_url 2021-03-07-bfs %}) [b]({% link _posts/bfs.md %})",
    "[a](/bfs/) [b](/bfs/)",
  ],
  [
    "jekyll",
    '{% include figure image_path="/a.png" caption="c" %}\n\n{% include x.html %}',
    "![](/a.png)\\\n*c*\n\n\\{% include x.html %}",
  ],
  [
    "jekyll",
    '<script src="https://gist.github.com/a/1.js"></script>',
    "[https://gist.github.com/a/1](https://gist.github.com/a/1)",
  ],
  [
    "obsidian",
    "[[BFS|너비]] [[bfs#큐]] [[없음]] ![[a.png|300]] ==중요==",
    "[너비](/bfs/) [bfs > 큐](/bfs/) 없음 ![|300](/a.png) ==중요==",
  ],
  ["obsidian", "> [!tip]- 제목\n> 본문 %%비밀%%", "> [!tip]- 제목\n>\n> 본문"],
  ["notion", "<aside>\n💡 **a **\n\n</aside>\n\nb", "> [!note]\n>\n> 💡 **a**\n\nb"],
  [
    "html",
    '<p style="a:b"><b>a </b><span>2<sup>n</sup></span><p>&nbsp;<p>b',
    "**a** 2<sup>n</sup>\n\nb",
  ],
  ["html", '<figure><img src="a.png"><figcaption>c</figcaption></figure>', "![](/a.png)\\\n*c*"],
  [
    "html",
    '<pre data-ke-language="java"><code>List<T> a;<br>  $b$</code></pre>',
    "```java\nList<T> a;\n  $b$\n```",
  ],
  [
    "html",
    "<table><caption>t</caption><tr><th colspan=2>a<tr><td><p>b<p>c<td>d</table>",
    "t\n\n| a | |\n| - | - |\n| b<br />c | d |",
  ],
  [
    "html",
    '<table class="colorscripter-code-table"><tr><td><div>1</div><div>2</div></td><td><div><div>a</div><div>&nbsp;&nbsp;<span>b</span></div></div><div><a href="#">Colored by Color Scripter</a></div></td><td>cs</td></tr></table>',
    "```\na\n  b\n```",
  ],
  [
    "html",
    '<iframe src="//www.youtube.com/embed/x1"></iframe>',
    "[https://www.youtube.com/watch?v=x1](https://www.youtube.com/watch?v=x1)",
  ],
  [
    "html",
    '<mjx-container><math><msup><mi>n</mi><mn>2</mn></msup></math></mjx-container> \\(a&lt;b\\) <script type="math/tex">c<d</script>',
    "$n^{2}$ $a<b$ $c<d$",
  ],
])("%s: %j", (flavour, body, expected = body) => {
  expect(written(body, flavour)).toBe(expected);
});

test("counts remote images, and names what leads nowhere", () => {
  const body =
    '![](https://example.org/a.png) <img src="//example.org/b.png"> ![](a.png) [x](gone.md)';
  expect(convert(body, "markdown", references)).toMatchObject({
    remoteImages: 2,
    warnings: ['The link to "gone.md" leads nowhere. Its words were kept.'],
  });
});

test.each([">".repeat(500), "<b>".repeat(5000)])("loses no text to deep nesting", (opening) => {
  expect(written(`${opening} end${"</b>".repeat(5000)}`, "markdown")).toContain(" end");
});
