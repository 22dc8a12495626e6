import type { Root as HtmlRoot } from "hast";
import type { Root, TableRow } from "mdast";
import { type ParserHost, wrapParser } from "./parser.ts";
import { SKIP, visit } from "./visit.ts";

const CODE_OR_MATH = /\\.|(`+).+?\1|\$(?=\S)[^$]+(?<=\S)\$/g;

/** The row with its bars in code and math escaped, and with any cells still over joined to the last. */
function escapeBars(row: string, columns: number): string {
  const escaped = row.replace(CODE_OR_MATH, (span) =>
    span.replace(/\\.|\|/g, (sign) => (sign !== "|" ? sign : span[0] === "$" ? "\\vert{}" : "\\|")),
  );
  let cell = escaped.startsWith("|") ? -1 : 0;
  return escaped.replace(/\\.|\|(?!\s*$)/g, (sign) =>
    sign === "|" && ++cell >= columns ? "\\|" : sign,
  );
}

/** Markdown ends a cell at a bar in `$|a|$` too, and drops the cells that are then too many. */
export function remarkBarsInCells(this: ParserHost): void {
  wrapParser(this, (text, parse) => {
    const tree: Root = parse(text);
    const overfull: [TableRow, number][] = [];
    visit(tree, "table", ({ children: [header, ...rows] }) => {
      const columns = header.children.length;
      for (const row of rows) {
        if (row.children.slice(columns).some(({ children }) => children.length))
          overfull.push([row, columns]);
      }
    });
    if (overfull.length === 0) return tree;
    const fixed = overfull.reduceRight((whole, [{ position }, columns]) => {
      const [start, end] = [position?.start.offset, position?.end.offset];
      return (
        whole.slice(0, start) + escapeBars(whole.slice(start, end), columns) + whole.slice(end)
      );
    }, text);
    return parse(fixed);
  });
}

/**
 * Lets a wide table scroll by itself, by keyboard too, so that the page never has to. An empty
 * header row is left out: it is how Markdown writes a table with none.
 */
export function rehypeTables() {
  return (tree: HtmlRoot): void => {
    visit(tree, "element", (table, index, parent) => {
      if (table.tagName !== "table" || !parent || index === undefined) return;
      table.children = table.children.filter((part) => {
        if (part.type !== "element" || part.tagName !== "thead") return true;
        let isUsed = false;
        visit(part, { tagName: "th" }, ({ children }) => {
          isUsed ||= children.length > 0;
        });
        return isUsed;
      });
      const properties = { className: ["table-scroll"], tabIndex: 0 };
      parent.children[index] = { type: "element", tagName: "div", properties, children: [table] };
      return SKIP;
    });
  };
}
