import type { Text } from "../../core/text.ts";

export const functionWords = {
  missing: (name: string, heading: string): Text => ({
    en: `This problem is posed as a function, and the code has no "${name}" that can be called. It gets the input as arguments, and returns the answer. Declare it as:\n${heading}`,
    ko: `함수를 작성하는 문제인데, 코드에 호출할 수 있는 "${name}" 함수가 없습니다. 입력은 인자로 받고 답은 반환합니다. 다음과 같이 선언하세요.\n${heading}`,
  }),
  misshapen: (name: string, heading: string): Text => ({
    en: `"${name}" does not have the parameters or the result that this problem needs. Declare it as:\n${heading}`,
    ko: `"${name}" 함수의 매개변수나 반환형이 이 문제와 맞지 않습니다. 다음과 같이 선언하세요.\n${heading}`,
  }),
  notInC: {
    en: "A function cannot be judged in C, whose arrays do not carry their lengths. Write it in C++, or give it a main and use --command.",
    ko: "C의 배열에는 길이가 없어서 C로 쓴 함수는 채점할 수 없습니다. C++로 쓰거나, main을 붙여 --command로 채점하세요.",
  },
  unfinished: {
    en: "The code ends in the middle of a statement. Look for an open bracket or an empty block.",
    ko: "코드가 문장 중간에서 끝납니다. 닫지 않은 괄호나 빈 블록이 있는지 보세요.",
  },
  inputTaken: {
    en: "Code outside the function read the standard input. Remove it: the input comes as arguments.",
    ko: "함수 밖의 코드가 표준 입력을 읽었습니다. 입력은 인자로 들어오니 그 코드를 지우세요.",
  },
  returnedNothing: (name: string): Text => ({
    en: `\`${name}\` returned nothing. The answer must be given with \`return\`: what it prints does not count.`,
    ko: `\`${name}\` 함수가 아무것도 반환하지 않았습니다. 출력은 채점하지 않으니 답을 \`return\`으로 돌려주세요.`,
  }),
  neverReturned: (name: string): Text => ({
    en: `The program ended before "${name}" had returned. Use return, not exit.`,
    ko: `"${name}" 함수가 값을 반환하기 전에 프로그램이 끝났습니다. exit 대신 return을 쓰세요.`,
  }),
};
