import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Text } from "../../../core/text.ts";
import type { Signature } from "../../../languages/function/signature.ts";
import { useSay } from "../../context.ts";
import { Button } from "../../controls/Button.tsx";
import type { Panel } from "../panel.ts";
import { saveFile } from "../save-file.ts";
import { phrases, words } from "../words.ts";
import { Printed } from "./Printed.tsx";

/** Saves the function in the editor as a program that takes the tests on standard input. */
export function WithMain({
  panel,
  signature,
}: {
  panel: Panel;
  signature: Signature;
}): JSX.Element {
  const say = useSay();
  const [refused, setRefused] = useState<{ error: Text; source: string }>();
  const { editor } = panel;
  const save = async (): Promise<void> => {
    const { language, text: source } = editor;
    const wrap = await import("../../../languages/function/wrap.ts").catch(() => undefined);
    const made = wrap?.standaloneProgram({ language, source, signature }) ?? {
      error: words.notLoaded,
    };
    if ("source" in made) saveFile(language.file, made.source, "text/plain");
    setRefused("error" in made ? { ...made, source } : undefined);
  };
  return (
    <>
      <p class="bar">
        <Button icon="down" press={save}>
          {say(phrases.saveWithMain(editor.language.file))}
        </Button>
      </p>
      <div aria-live="polite">
        {refused?.source === editor.text && (
          <Printed label={words.error} text={say(refused.error)} tone="red" />
        )}
      </div>
    </>
  );
}
