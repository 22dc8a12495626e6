// What the build says about a dead link.
import type { Text } from "../../core/text.ts";

export const words = {
  count: (count: number): Text => ({
    en: count === 1 ? "1 link is dead." : `${count} links are dead.`,
    ko: `깨진 링크가 ${count}개 있습니다.`,
  }),
  page: (url: string): Text => ({ en: `The page ${url}`, ko: `${url} 페이지` }),
  noAnchor: (page: string, anchor: string, guess?: string): Text => ({
    en: `${page} has no anchor #${anchor}. ${guess ? `Did you mean #${guess}?` : "Name one of its headings, or remove the part from # on."}`,
    ko: `${page} 페이지에는 #${anchor} 앵커가 없습니다. ${guess ? `#${guess}의 오타인가요?` : "그 페이지에 있는 소제목을 적거나, #부터 끝까지를 지우세요."}`,
  }),
  noScheme: (written: string): Text => ({
    en: `A link to another site needs its scheme. Did you mean https://${written}?`,
    ko: `다른 사이트로 가는 링크는 https://부터 적어야 합니다. 이렇게 고치세요: https://${written}`,
  }),
  onDisk: {
    en: "That is a file on your own computer. Copy it beside the note, and write its name alone.",
    ko: "내 컴퓨터에만 있는 파일입니다. 노트와 같은 폴더에 복사하고 파일 이름만 적으세요.",
  },
  draft: (file?: string): Text => ({
    en: `${file ?? "That file"} is a draft, and is not published. Remove \`draft: true\` from it, or remove the link.`,
    ko: `${file ?? "이"} 파일은 초안이라서 게시되지 않습니다. 그 파일에서 \`draft: true\`를 지우거나 링크를 지우세요.`,
  }),
  notPublished: {
    en: "Of the files beside a note, only images written as ![text](file) are published. Write it so, or move the file to public/ and link to it from /.",
    ko: "노트 폴더의 파일 중에서는 ![설명](파일) 꼴로 넣은 이미지만 게시됩니다. 그렇게 고쳐 쓰거나, 파일을 public/으로 옮기고 /로 시작하는 링크를 거세요.",
  },
  misspeltFile: (guess: string): Text => ({
    en: `There is no such file. Did you mean ${guess}?`,
    ko: `그런 파일이 없습니다. ${guess}의 오타인가요?`,
  }),
  noFile: (file: string): Text => ({
    en: `There is no ${file}. Put the file there, or correct its name.`,
    ko: `${file} 파일이 없습니다. 그 자리에 파일을 넣거나 이름을 고치세요.`,
  }),
  inPublic: (path: string): Text => ({
    en: `What is in public/ is published at the root. Did you mean ${path}?`,
    ko: `public/ 안의 파일은 사이트의 루트에 게시됩니다. 이렇게 고치세요: ${path}`,
  }),
  outsideBase: (base: string): Text => ({
    en: `It leads outside the site's base, ${base}. Write a plain link from /, which gains the base by itself, or a full address.`,
    ko: `사이트의 기본 경로(${base}) 밖으로 나가는 링크입니다. /로 시작하는 보통 링크로 적으면 기본 경로가 저절로 붙습니다. 그렇게 고치거나 전체 주소를 적으세요.`,
  }),
  noPage: (path: string, guess?: string): Text => ({
    en: `The site has no /${path}. ${guess ? `Did you mean ${guess}?` : "Correct the link, or add the note, or put the file in public/."}`,
    ko: `사이트에 /${path} 주소가 없습니다. ${guess ? `${guess}의 오타인가요?` : "링크를 고치거나, 노트를 추가하거나, 파일을 public/에 넣으세요."}`,
  }),
};
