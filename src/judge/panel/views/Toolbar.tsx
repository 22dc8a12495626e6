import type { JSX } from "preact";
import { useSay, useWatch } from "../../../figures/context.ts";
import { Button } from "../../../figures/controls/Button.tsx";
import type { Panel } from "../panel.ts";
import { saveFile } from "../save-file.ts";
import { words } from "../words.ts";

/** What can be done with the code, beyond the controls that come with the page. */
export function Toolbar({ panel }: { panel: Panel }): JSX.Element {
  const say = useSay();
  useWatch(panel);
  return (
    <>
      <Button
        class="quiet"
        press={() => saveFile(panel.fileName, panel.editor.text, "application/octet-stream")}
      >
        {say(words.save)}
      </Button>
      <Button class="quiet" press={() => panel.startOver()}>
        {say(words.startOver)}
      </Button>
    </>
  );
}
