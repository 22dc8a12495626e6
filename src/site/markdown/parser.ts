import type { Root } from "mdast";
import type { Extension as NodeBuilder, Options } from "mdast-util-from-markdown";
import type { NoteFile } from "./note-file.ts";

/** What a remark plugin sees of unified's processor, as `this`. */
export interface ParserHost {
  parser?: (text: string, file: never) => unknown;
  data(): object;
}

/** Puts a step around the parser, for what cannot be repaired once the text is a tree. */
export function wrapParser(
  host: ParserHost,
  around: (text: string, parse: (text: string) => Root, file: NoteFile) => Root,
): void {
  const { parser } = host;
  host.parser = (text, file: NoteFile) =>
    around(
      text,
      (changed) => {
        // Later plugins read the file by the tree's offsets.
        file.value = changed;
        return parser?.(changed, file as never) as Root;
      },
      file,
    );
}

type Syntax = NonNullable<Options["extensions"]>[number];
/** A rule of micromark's, which is tried at one character. */
export type Construct = Extract<NonNullable<Syntax["flow"]>[string], { tokenize: unknown }>;

/** Parses with more syntax than other files have, so that only a file that needs it pays for it. */
export function withSyntax(
  host: ParserHost,
  syntax: Syntax,
  nodes: NodeBuilder,
  parse: () => Root,
): Root {
  const data = host.data() as { micromarkExtensions: Syntax[]; fromMarkdownExtensions: object[] };
  data.micromarkExtensions.push(syntax);
  data.fromMarkdownExtensions.push(nodes);
  try {
    return parse();
  } finally {
    data.micromarkExtensions.pop();
    data.fromMarkdownExtensions.pop();
  }
}
