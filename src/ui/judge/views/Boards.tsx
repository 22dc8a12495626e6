import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Format, Value } from "../../../core/format.ts";
import { kindsOf } from "../../../core/formats/cells.ts";
import { handlersOf } from "../../../core/formats/parts.ts";
import type { Look } from "../../../core/look.ts";
import { parse } from "../../../core/parse.ts";
import { GridView } from "../../scenes/Grid.tsx";

/** A longer input makes a board whose cells are too small to read. */
const MOST_CHARACTERS = 2500;
const PLAIN = ["numbers", "list", "grid"];

/** An input as the note draws them. */
export function Boards({ format, text }: { format: Format; text: string }): JSX.Element | null {
  const parsed = text.length > MOST_CHARACTERS ? undefined : parse(format, text);
  const isPlain = format.parts.every(({ kind }) => PLAIN.includes(kind));
  const [more, setMore] = useState<typeof import("./Pictures.tsx")>();
  useEffect(() => {
    if (!isPlain) import("./Pictures.tsx").then(setMore, console.error);
  }, [isPlain]);
  if (!parsed?.ok) return null;
  if (!isPlain) return more ? <more.Pictures format={format} input={parsed.input} /> : null;
  const tables = handlersOf(format).flatMap((part) => part.table ?? []);
  const isWide = tables.some((table) => table.rows(parsed.input)[0]?.length > 8);
  return (
    <div class="judge-boards" data-wide={isWide || undefined}>
      {tables.map((table) => {
        const rows = table.rows(parsed.input);
        const kinds = kindsOf(table.cells);
        const lookOf = (value: Value): Look =>
          kinds.find((kind) => kind.value === value)?.look ?? {
            name: `${value}`,
            text: `${value}`,
          };
        const cells = rows.map((row) => row.map((value) => ({ look: lookOf(value) })));
        return <GridView key={table.name} scene={{ kind: "grid", cells }} />;
      })}
    </div>
  );
}
