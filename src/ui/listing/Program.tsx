import type { JSX } from "preact";
import { type Line, WHOLE_PROGRAM } from "../../core/listing.ts";
import { useSay } from "../context.ts";
import { CopyButton } from "../controls/CopyButton.tsx";
import { words } from "../words.ts";
import { Listing } from "./Listing.tsx";
import type { CodeLibrary, ListingTab } from "./library.ts";

function plainText(lines: Line[]): string {
  const html = `<pre>${lines.map((line) => line.html).join("\n")}\n</pre>`;
  return new DOMParser().parseFromString(html, "text/html").body.textContent ?? "";
}

/** The whole program, folded, to copy or download. */
export function Program({ code }: { code: CodeLibrary }): JSX.Element {
  const say = useSay();
  const tools = ({ program: file }: ListingTab, [lines = []]: Line[][]): JSX.Element => (
    <span>
      <span class="needs-script">
        <CopyButton label={words.copy} text={() => plainText(lines)} />
      </span>
      <a class="button quiet" href={code.url + file} download={file}>
        {say(words.download)}
      </a>
    </span>
  );
  return (
    <details class="panel program">
      <summary>{say(words.program)}</summary>
      <Listing
        code={code}
        regions={[WHOLE_PROGRAM]}
        id="program"
        // The solver is split into parts for the figures, so a program written for a judge comes first.
        fallback={programTab(code)}
        tools={tools}
      />
    </details>
  );
}

/** The tab that a whole program opens in, unless the site or the reader has chosen a language. */
export function programTab({ languages }: CodeLibrary): ListingTab | undefined {
  return languages.find(({ program }) => program !== "solve.ts");
}
