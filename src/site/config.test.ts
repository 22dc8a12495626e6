import { expect, onTestFinished, test, vi } from "vitest";
import { defineSite } from "./config.ts";

const site = { title: "A", description: "", author: "", url: "https://a.org/", languages: ["ko"] };
const comments = { host: "https://a.org", repo: "a/b", repoId: "R_1", categoryId: "DIC_1" };

test("a sound config passes through", () => {
  expect(defineSite(site)).toBe(site);
});

test("keys that the site does not use are ignored inside a list", () => {
  const links = [{ name: { en: "A", fr: "B" }, url: "/a/", icon: "x" }];
  expect(defineSite({ ...site, links }).links).toBe(links);
});

test("every mistake is reported at once, one line for each", () => {
  expect(() => defineSite({ ...site, url: "a", languages: ["fr", "de"] })).toThrow(
    /^site\.config\.ts: url [^\n]*\nsite\.config\.ts: languages [^\n]*$/,
  );
});

test.each([
  [{ url: "a.org" }, 'url cannot be "a.org". Write a web address in full'],
  [{ languages: [] }, "List one or more of en, ko"],
  [{ languages: "ko" }, 'languages cannot be "ko"'],
  [{ languages: ["en", "fr"] }, 'languages cannot be ["en","fr"]'],
  [{ languages: ["en", "en"] }, "each once"],
  [{ title: undefined }, "site.config.ts: title is missing. Write text"],
  [{ author: 3 }, "author cannot be 3"],
  [{ titel: "A" }, '"titel" is not a known key. Did you mean "title"?'],
  [{ title: { kr: "A" } }, 'in title, "kr" is not a known key'],
  [{ featured: "a" }, 'featured cannot be "a". Write { note:'],
  [{ featured: { note: "a", figur: "b" } }, 'Did you mean "figure"?'],
  [{ pinned: "a" }, 'pinned cannot be "a". List folders'],
  [{ links: [{ name: "A", url: "github.com/a" }] }, "A url begins with https://"],
  [{ links: [{ url: "https://a.org" }] }, "links cannot be"],
  [{ repository: "you/notes" }, 'repository cannot be "you/notes"'],
  [{ studyPath: ["a"] }, 'studyPath cannot be ["a"]. Write [{ note:'],
  [{ studyPath: [{ note: "a" }] }, "studyPath cannot be"],
  [{ studyPath: Array(2).fill({ note: "a", adds: "b" }) }, "each note once"],
  [{ codeLanguage: "Java" }, 'codeLanguage cannot be "Java". Write one of "javascript", '],
  [{ codeLanguage: "py" }, '"python", "java", "cpp", or remove it'],
  [{ notesPerPage: 0 }, "notesPerPage cannot be 0"],
  [{ logo: "logo.psd" }, 'logo cannot be "logo.psd". Write the path of an SVG'],
  [
    { logo: { light: "a.svg", drak: "b.svg" } },
    'in logo, "drak" is not a known key. Did you mean "dark"?',
  ],
  [{ accent: "#12345" }, 'accent cannot be "#12345". Write a colour'],
  [{ accent: "red;}*{" }, "accent cannot be"],
  [{ accent: "transparent" }, "accent cannot be"],
  [{ accent: { light: "red" } }, "accent cannot be"],
  [{ customCss: "h1 { color: red }" }, "Put the rules in a .css file"],
  [{ customCSS: [] }, 'Did you mean "customCss"?'],
  [{ head: [{ tag: "meta" }] }, "List tags as HTML"],
  [{ allowedHosts: ["a.org, b.org"] }, "List one host in each pair of quotes"],
  [{ editLink: "https://github.com/you/notes" }, "up to the branch"],
  [{ editLink: "https://github.com/you/notes/edit/" }, "up to the branch"],
  [{ comments: true }, "comments cannot be true. Write { host:"],
  [{ comments: { ...comments, host: undefined } }, 'comments.host is missing. Write "https://'],
  [{ comments: { ...comments, host: "https://a.org/client.js" } }, "with no path"],
  [{ comments: { ...comments, repoId: "[ENTER REPO ID HERE]" } }, "Copy data-repo-id"],
  [{ comments: { ...comments, category: 1 } }, "comments cannot be"],
  [{ comments: { ...comments, repoID: "a" } }, 'Did you mean "repoId"?'],
])("%j is refused", (change, message) => {
  expect(() => defineSite({ ...site, ...change })).toThrow(message);
});

test("every key has its fix in Korean", () => {
  const errorOf = (change) => {
    try {
      return defineSite({ ...site, ...change });
    } catch ({ message }) {
      return message;
    }
  };
  const keys = /one of (.*)\./.exec(errorOf({ zzzzzz: 1 }))[1].split(", ");
  expect(keys).toContain("comments");
  vi.stubEnv("PURI_LANG", "ko");
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const key of keys) {
    expect(errorOf({ [key]: -0.5 })).toMatch(RegExp(`${key}에 쓸 수 없는 값입니다: -0.5. .+세요`));
  }
});
