import { expect, test } from "vitest";
import { renderNote } from "./page.fixture.ts";

test.each([
  ["==a== and ==b c==.", "<mark>a</mark> and <mark>b c</mark>."],
  ["==방문 배열==을 쓴다", "<mark>방문 배열</mark>을 쓴다"],
  ["==복사(copy)==를, ==O(N)==이다", "<mark>복사(copy)</mark>를, <mark>O(N)</mark>이다"],
  ['=="끝!"==이라고 ==주의!==', '<mark>"끝!"</mark>이라고 <mark>주의!</mark>'],
  ["==**a** `b`==는", "<mark><strong>a</strong> <code>b</code></mark>는"],
  ["**==a==**는", "<strong><mark>a</mark></strong>는"],
  ["답(==a==), 뜻:==b==", "답(<mark>a</mark>), 뜻:<mark>b</mark>"],
  ["==**가**====는== 나", "<mark><strong>가</strong></mark><mark>는</mark> 나"],
  ["값이==**크다**==고", "값이<mark><strong>크다</strong></mark>고"],
  ["[==a==](#b)", '<a href="#b"><mark>a</mark></a>'],
  ["==a == b 일 때==", "<mark>a == b 일 때</mark>"],
  ["x==1 이면 ==a\nb==", "x==1 이면 <mark>a\nb</mark>"],
  ["|a|b|\n|-|-|\n|==c==|`d|e` ==f==|", "<mark>c</mark></td>"],
  ["## ==a==", '<h2 id="a"><a class="anchor" href="#a"><mark>a</mark>'],
  ["![==a==](https://example.org/a.png)", 'alt="==a=="'],
])("%j", async (body, html) => {
  expect((await renderNote(body)).html).toContain(html);
});

test.each([
  "a==1 && b==2",
  "a == b == c",
  "a==b==c, 행==열==대각선",
  "합==목표 이고 개수==최대",
  "a ==1 or b==2, c ==-1 or d==-1",
  "a[i]==b[j] || f(x)==(y)",
  "'a'=='b' 또는 'c'=='d'",
  "a === b, ===c===, ==> d <==",
  "==는 값을, equals는 내용을 비교한다(==).",
  '"=="와 "=="',
  "(==) 그리고 (!==)",
  "====a==== 와 b====c==d, ==== e ====",
  "a====b==, (====c==",
  "YQ== 와 Yg==",
  "==a\n\nb==",
])("%j stays as typed", async (body) => {
  const { html } = await renderNote(body);
  const text = html
    .replace(/<\/?p>/g, "")
    .replaceAll("&#x26;", "&")
    .replaceAll("&#x3C;", "<");
  expect(text).toBe(body.replace("\n\n", "\n"));
});

test.each([
  "`==a==`",
  "$==a==$",
  "\\==a==",
  "`a`==`b` 와 `c`==`d`",
  "**==a** b==",
  "```\n==a==\n```",
])("%j has no highlight", async (body) => {
  expect((await renderNote(body)).html).not.toContain("<mark");
});
