import { counted, each, grouped, type Language, say, type Text } from "../../core/text.ts";
import { SOURCE_LIMIT } from "../../runtime/runner.ts";

const LIMIT = grouped(SOURCE_LIMIT);

export const words = {
  save: { en: "Save as a file", ko: "파일로 저장" },
  startOver: { en: "Start over", ko: "새로 시작" },
  startedOver: { en: "This is the starter again.", ko: "시작 코드로 바꿨습니다." },
  undo: { en: "Bring back my draft", ko: "쓰던 코드 되돌리기" },
  keys: {
    en: "Ctrl or ⌘ + Enter judges. Tab indents while you type; Esc, then Tab, leaves the editor.",
    ko: "Ctrl 또는 ⌘ + Enter로 채점합니다. 쓰는 중에는 Tab이 들여쓰기이고, Esc 다음 Tab을 누르면 편집기를 나갑니다.",
  },
  notSaved: {
    en: "This browser's storage is blocked or full, so your draft lasts only until you leave. Save it as a file to keep it.",
    ko: "브라우저 저장소가 막혀 있거나 가득 차서 페이지를 떠나면 코드가 사라집니다. 파일로 저장해 두세요.",
  },
  pasteTooLong: {
    en: `A program may have at most ${LIMIT} characters, so that text was not added.`,
    ko: `코드는 ${LIMIT}자까지 쓸 수 있어서 넣지 않았습니다.`,
  },

  running: { en: "Running…", ko: "실행 중…" },
  judging: { en: "Judging…", ko: "채점 중…" },
  working: { en: "Working", ko: "처리 중" },
  stop: { en: "Stop", ko: "중지" },
  stopped: { en: "Stopped", ko: "중지했습니다" },
  retry: { en: "Try again", ko: "다시 시도" },
  couldNotRun: { en: "Could not run", ko: "실행하지 못했습니다" },
  downloadFailed: {
    en: "The tests could not be loaded. Check your connection and try again.",
    ko: "테스트를 불러오지 못했습니다. 인터넷 연결을 확인하고 다시 시도해 주세요.",
  },

  notCompared: { en: "No answer to compare with", ko: "비교할 정답이 없습니다" },
  rightHere: { en: "Right on this input", ko: "이 입력에서는 맞습니다" },
  outdated: { en: "The code has changed since", ko: "그 뒤로 코드가 바뀌었습니다" },
  marked: { en: "The note is marked as solved.", ko: "이 노트에 풀었다고 표시했습니다." },
  fromNote: { en: "It ran on the note's current input.", ko: "노트의 현재 입력으로 실행했습니다." },
  fromSample: { en: "It ran on the first sample.", ko: "첫 번째 예제로 실행했습니다." },
  fromLastGood: {
    en: "The note's input has an error, so it ran on the last good one.",
    ko: "노트의 입력에 오류가 있어 마지막으로 올바르던 입력으로 실행했습니다.",
  },
  ranOn: { en: "Ran on", ko: "실행한 데이터" },
  toTry: { en: "To try", ko: "넣어 볼 데이터" },
  runYourself: {
    en: "Give your program the note's current input, and compare.",
    ko: "노트의 현재 입력을 내 프로그램에 직접 넣고 정답과 비교해 보세요.",
  },
  stillStarter: {
    en: "This is still the starter, which gives a blank answer. Write your solution in it, or open your file.",
    ko: "아직 빈 답만 내놓는 시작 코드입니다. 풀이를 쓰거나 파일을 열어 주세요.",
  },
  nothing: { en: "nothing", ko: "없음" },
  error: { en: "Error", ko: "오류" },
  reason: { en: "Reason", ko: "이유" },
  flood: {
    en: "It printed far more than an answer. Look for debugging output, or a loop that never ends.",
    ko: "답보다 훨씬 많이 출력했습니다. 디버깅용 출력이나 끝나지 않는 반복문이 있는지 보세요.",
  },
  ourLimit: {
    en: "This is a limit of running in a browser, and your code may be right. Judge it on your own computer, below.",
    ko: "브라우저에서 실행할 때의 한계라서 코드는 맞을 수도 있습니다. 아래 방법으로 내 컴퓨터에서 채점해 보세요.",
  },
  stepThrough: { en: "Step through", ko: "한 단계씩" },
  stepHint: {
    en: "Watch your own code work on this input.",
    ko: "이 입력에서 내 코드가 어떻게 움직이는지 봅니다.",
  },
  notLoaded: {
    en: "Could not load. Check your connection, and reload the page.",
    ko: "불러오지 못했습니다. 연결을 확인하고 새로 고쳐 주세요.",
  },
  showInFigures: { en: "Load into the figures", ko: "그림에서 보기" },

  onYourComputer: { en: "On your own computer", ko: "내 컴퓨터에서 하기" },
  otherElsewhere: {
    en: "Any language that runs on your computer gets the same tests and the same diagnosis. Pick a way.",
    ko: "내 컴퓨터에서 돌아가는 언어라면 무엇이든 같은 테스트와 같은 진단을 받을 수 있습니다. 편한 방법을 고르세요.",
  },
  byTerminal: { en: "In a terminal", ko: "터미널에서" },
  byTerminalHow: {
    en: "One command runs every test, shrinks a failure and names the mistake. Put your file in the site's folder, or give its path.",
    ko: "명령 하나로 모든 테스트를 돌리고, 반례를 줄이고, 실수를 짚어 줍니다. 파일을 사이트 폴더에 두거나 경로를 적으세요.",
  },
  byCommandHow: {
    en: "One command runs every test, shrinks a failure and names the mistake. Replace `./main` with whatever starts your program, such as `ruby main.rb`.",
    ko: "명령 하나로 모든 테스트를 돌리고, 반례를 줄이고, 실수를 짚어 줍니다. `./main` 자리에 `ruby main.rb`처럼 프로그램을 실행하는 명령을 적으세요.",
  },
  command: { en: "Command", ko: "명령" },
  noRepository: {
    en: "This needs the site's own folder, and its owner has given no address for it. If you have that folder, run the command there. If not, use a way above.",
    ko: "이 사이트의 폴더가 있어야 하는데, 사이트 주인이 저장소 주소를 밝히지 않았습니다. 폴더가 있다면 그 안에서 실행하고, 없다면 위의 방법을 쓰세요.",
  },
  loop: { en: "To run them all", ko: "한꺼번에 돌리기" },
  outputsOutdated: { en: "Out of date", ko: "예전 코드의 출력" },
  typeAgain: {
    en: "The code or the language has changed since you typed these outputs. Run it again, and retype them.",
    ko: "출력을 적은 뒤에 코드나 언어가 바뀌었습니다. 다시 실행해서 적어 주세요.",
  },
  clearOutputs: { en: "Clear the outputs", ko: "출력 지우기" },
  repository: { en: "Open the repository", ko: "저장소 열기" },
  byHand: { en: "With nothing to install", ko: "설치 없이 바로" },
  byHandHow: {
    en: "Run your program on each of these and type what it printed. They are chosen to tell the known mistakes apart.",
    ko: "아래 입력을 내 프로그램에 하나씩 넣고 출력을 적어 주세요. 알려진 실수를 서로 가려내도록 고른 입력입니다.",
  },
  byHandFunction: {
    en: 'Each line is one argument. Call your function with each set, as a test case on the contest\'s site, and type what it returned: `3`, `"ab"` or `[1, 2]`. They are chosen to tell the known mistakes apart.',
    ko: '한 줄이 인자 하나입니다. 문제 사이트에 테스트 케이스로 추가해 실행하고, 반환값을 `3`, `"ab"`, `[1, 2]`처럼 적어 주세요. 알려진 실수를 서로 가려내도록 고른 입력입니다.',
  },
  returned: { en: "It returned…", ko: "내 반환값" },
  printedOnTheWay: { en: "Printed on the way", ko: "실행 중에 출력한 내용" },
  commandOfFunction: {
    en: "It must read one argument a line as JSON, and print the returned value as JSON.",
    ko: "프로그램은 한 줄에 하나씩 JSON으로 적힌 인자를 읽고, 반환값을 JSON으로 출력해야 합니다.",
  },
  filesOfFunction: {
    en: "An `.in` file has one argument a line, and its `.out` the value to return, as JSON.",
    ko: "`.in`에는 인자가 한 줄에 하나씩, `.out`에는 반환해야 할 값이 JSON으로 들어 있습니다.",
  },
  needsMain: {
    en: "The second button saves your function with a `main` that reads them and prints its result.",
    ko: "두 번째 버튼은 인자를 읽고 결과를 출력하는 `main`을 내 함수에 붙여 저장합니다.",
  },
  printed: { en: "It printed…", ko: "내 출력" },
  right: { en: "✓ Right", ko: "✓ 맞음" },
  differs: { en: "✗ Wrong", ko: "✗ 틀림" },
  allRight: { en: "Right on all of these", ko: "이 입력들에서는 맞습니다" },
  notProof: {
    en: "A few small inputs do not prove a program right. The terminal command runs all the tests, the largest too.",
    ko: "작은 입력 몇 개만으로는 맞았다고 할 수 없습니다. 터미널 명령은 가장 큰 입력까지 모든 테스트를 돌립니다.",
  },
  fillTheRest: {
    en: "Fill in the other boxes to find out which mistake it is.",
    ko: "나머지 칸도 채우면 어떤 실수인지 알 수 있습니다.",
  },
  byFiles: { en: "With your own tools", ko: "쓰던 도구로" },
  byFilesHow: {
    en: "Every test as a pair of `.in` and `.out` files, in a zip. Unpack it beside your program. One in C++ must be compiled as `main`.",
    ko: "모든 테스트를 `.in`, `.out` 파일 쌍으로 묶은 zip입니다. 프로그램 옆에 풀어 두세요. C++라면 `main`이라는 이름으로 컴파일합니다.",
  },
  noDiff: {
    en: "So an output that differs from its `.out` file may still be right. The terminal command can tell.",
    ko: "그래서 `.out` 파일과 다른 출력도 맞을 수 있습니다. 터미널 명령은 이런 출력도 채점합니다.",
  },
  downloadTests: { en: "Download the tests", ko: "테스트 내려받기" },
} satisfies Record<string, Record<Language, string>>;

export const phrases = {
  runtimeLoading: (name: Text): Text => ({
    en: `Downloading ${say(name, "en")}`,
    ko: `${say(name, "ko")} 내려받는 중`,
  }),
  runtimeStarting: (name: Text): Text => ({
    en: `Starting ${say(name, "en")}`,
    ko: `${say(name, "ko")} 시작하는 중`,
  }),
  runtimeFailed: (name: Text): Text => ({
    en: `${say(name, "en")} could not be downloaded. Check your connection.`,
    ko: `${say(name, "ko")} 실행 환경을 내려받지 못했습니다. 인터넷 연결을 확인해 주세요.`,
  }),
  notStarted: (name: Text, cause: string): Text => ({
    en: `${say(name, "en")} was downloaded, but this browser did not start it (${cause}). Close other tabs and try again, or judge it on your computer.`,
    ko: `${say(name, "ko")} 실행 환경을 내려받았지만 브라우저에서 시작하지 못했습니다(${cause}). 다른 탭을 닫고 다시 시도하거나 내 컴퓨터에서 채점하세요.`,
  }),
  looksLike: (name: Text): Text => ({
    en: `This looks like ${say(name, "en")}.`,
    ko: `${say(name, "ko")} 코드로 보입니다.`,
  }),
  switchTo: (name: Text): Text => ({
    en: `Switch to ${say(name, "en")}`,
    ko: `${say(name, "ko")} 코드로 바꾸기`,
  }),
  moved: (name: Text): Text => ({
    en: `Your code is now the ${say(name, "en")} draft.`,
    ko: `코드를 ${say(name, "ko")} 쪽으로 옮겼습니다.`,
  }),
  getPuri: (repository: string): Text => ({
    en: `First get the site's folder with \`git clone ${repository}\`, and run the command there. It needs Node 20 or later, and sets itself up.`,
    ko: `먼저 \`git clone ${repository}\` 명령으로 사이트 폴더를 받고 그 안에서 실행하세요. Node 20 이상만 있으면 나머지는 알아서 설치합니다.`,
  }),
  saveWithMain: (file: string): Text => ({
    en: `Save as ${file}, with a main`,
    ko: `main을 붙여 ${file} 파일로 저장`,
  }),
  opened: (name: string): Text => ({ en: `Opened ${name}.`, ko: `${name} 파일을 열었습니다.` }),
  tooLarge: (name: string): Text => ({
    en: `${name} is too large: a program may have at most ${LIMIT} characters. Choose the source file.`,
    ko: `${name} 파일이 너무 큽니다. 코드는 ${LIMIT}자까지입니다. 소스 파일을 골라 주세요.`,
  }),
  notText: (name: string): Text => ({
    en: `${name} is not text. Choose the source file, not a compiled one.`,
    ko: `${name} 파일은 텍스트가 아닙니다. 컴파일한 파일 말고 소스 파일을 골라 주세요.`,
  }),
  empty: (name: string): Text => ({
    en: `${name} is empty. Save it in your editor, then choose it again.`,
    ko: `${name} 파일이 비어 있습니다. 편집기에서 저장한 뒤 다시 골라 주세요.`,
  }),
  unreadable: (name: string): Text => ({
    en: `${name} could not be read. Choose it again.`,
    ko: `${name} 파일을 읽지 못했습니다. 다시 골라 주세요.`,
  }),
  failed: (cause: string): Text => ({
    en: `The judge itself failed, not your code (${cause}). Check your connection.`,
    ko: `코드가 아니라 채점기의 문제입니다(${cause}). 인터넷 연결을 확인해 주세요.`,
  }),
  passedAll: (total: number): Text => ({
    en: `It passed all ${counted(total, "test")}.`,
    ko: `테스트 ${grouped(total)}개를 모두 통과했습니다.`,
  }),
  passed: (passed: number, total: number): Text =>
    passed === 0
      ? { en: "It did not pass the first test.", ko: "첫 테스트를 통과하지 못했습니다." }
      : {
          en: `Judging stopped at the first failure, after it had passed ${grouped(passed)} of ${counted(total, "test")}.`,
          ko: `테스트 ${grouped(total)}개 중 ${grouped(passed)}개를 통과한 뒤, 처음 실패한 곳에서 채점을 멈췄습니다.`,
        },
  shrunk: ({ found, shrunk }: { found: number; shrunk: number }): Text => ({
    en: `The failing input was shrunk from ${grouped(found)} cells to ${grouped(shrunk)}.`,
    ko: `반례를 ${grouped(found)}칸에서 ${grouped(shrunk)}칸으로 줄였습니다.`,
  }),
  tooSlow: (limitMs: number): Text => ({
    en: `It was stopped after ${limitMs / 1000} s, which allows for the language and this device.`,
    ko: `언어와 기기 속도를 감안한 제한 시간 ${limitMs / 1000}초를 넘겼습니다.`,
  }),
  place: (line: number, column: number): Text => ({
    en: `Line ${line}, column ${column}`,
    ko: `${line}번째 줄, ${column}번째 글자`,
  }),
  goToLine: (line: number): Text => ({ en: `Go to line ${line}`, ko: `${line}번째 줄로 가기` }),
  elsewhere: (name: Text): Text => ({
    en: `${say(name, "en")} runs on your computer, not in this page, with the same tests and the same diagnosis. Pick a way.`,
    ko: `${say(name, "ko")} 코드는 이 페이지가 아니라 내 컴퓨터에서 실행합니다. 테스트와 진단은 같으니 편한 방법을 고르세요.`,
  }),
  test: (number: number): Text => ({ en: `Test ${number}`, ko: `테스트 ${number}` }),
  printedFor: (number: number): Text => ({
    en: `What it printed for test ${number}`,
    ko: `테스트 ${number}의 내 출력`,
  }),
  oneOf: (names: Text[]): Text =>
    each((language) => {
      const list = names.map((name) => say(name, language)).join(", ");
      return language === "ko"
        ? `다음 중 하나로 보입니다: ${list}. 터미널 명령으로 더 좁힐 수 있습니다.`
        : `It looks like one of these: ${list}. The terminal command can narrow it down.`;
    }),
};
