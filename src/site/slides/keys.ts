export type Command =
  | "forward"
  | "back"
  | "skip"
  | "skipBack"
  | "step"
  | "stepBack"
  | "first"
  | "last"
  | "fullScreen"
  | "leave"
  | "release";

const COMMANDS: Record<string, Command> = {
  ArrowRight: "forward",
  ArrowDown: "forward",
  PageDown: "forward",
  " ": "forward",
  ArrowLeft: "back",
  ArrowUp: "back",
  PageUp: "back",
  n: "skip",
  p: "skipBack",
  "]": "step",
  "[": "stepBack",
  Home: "first",
  End: "last",
  f: "fullScreen",
  Escape: "leave",
};

const TEXT = "input:not([type=range]), textarea, [contenteditable]";
const FIELDS = `${TEXT}, input, select, [role=grid]`;
/** Tabs, and a board that is played with the arrows. */
const USES_ARROWS = "[role=tablist], .stage:has(.swipes), .listing pre, video, audio";

/** What a key asks of the slides. Nothing, when it belongs to whatever has the focus. */
export function commandFor(event: KeyboardEvent): Command | undefined {
  const { target, code } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
  if (!(target instanceof Element) || document.querySelector("dialog[open]")) return;
  // With the keyboard in Korean, F arrives as ㄹ.
  const isOtherScript = code.startsWith("Key") && !/^[ -~]$/.test(event.key);
  const name = isOtherScript ? code.slice("Key".length) : event.key;
  const key = name.length === 1 ? name.toLowerCase() : name;
  // A clicker has no Escape, so its first press takes the focus out of the text.
  if (key === "PageDown" || key === "PageUp")
    return target.closest(TEXT) ? "release" : COMMANDS[key];
  if (target.closest(FIELDS)) return key === "Escape" ? "release" : undefined;
  if (target.closest(USES_ARROWS) && /^(Arrow|Home|End)/.test(key)) return;
  if (key === " " && target.closest("button, summary, video, audio")) return;
  if (event.shiftKey && key === " ") return "back";
  return COMMANDS[key];
}
