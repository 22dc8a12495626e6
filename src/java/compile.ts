// The compiler's stages in order: parse, bind, check, emit.
import { bindUnit } from "./bind/binder.ts";
import { loadLibrary } from "./bind/library.ts";
import type { Unit } from "./bind/scope.ts";
import type { ClassSymbol, MethodSymbol } from "./bind/symbols.ts";
import { checkImport } from "./bind/type-names.ts";
import { checkClass } from "./check/classes.ts";
import { analyseFlow } from "./check/flow.ts";
import { ASSUMED_IMPORTS, DRIVER_CLASS, PLAIN_DRIVER_CLASS } from "./driver.ts";
import { emitProgram } from "./emit/entry.ts";
import { fail, guarded } from "./refusal.ts";
import type { Compiled } from "./runtime/run.ts";
import { unitOf } from "./syntax/declarations.ts";
import { loadParser, withTree } from "./syntax/parser.ts";
import { errors } from "./words.ts";

/** The files that the compiler needs, wherever they were read from. */
export interface CompilerFiles {
  /** The WebAssembly of tree-sitter, and of its grammar of Java. */
  parser: ArrayBuffer;
  grammar: ArrayBuffer;
  library: string[];
}

/** Call it once, before `compile`. */
export async function loadCompiler({ parser, grammar, library }: CompilerFiles): Promise<void> {
  await loadParser(parser, grammar);
  loadLibrary(library);
}

const withLineFeeds = (source: string): string => source.replace(/\r\n?/g, "\n");

/** Checks a source file, which needs no `main`. It throws a `Refusal`. */
export function checkSource(source: string): Unit {
  return guarded(() =>
    withTree(withLineFeeds(source), (root) => {
      const scope = bindUnit(unitOf(root), false);
      const { unit } = scope;
      if (unit.classes.has(DRIVER_CLASS)) unit.imports.push(...ASSUMED_IMPORTS);
      for (const each of unit.imports) checkImport(each, scope);
      for (const symbol of unit.classes.values()) checkClass(symbol);
      for (const body of unit.bodies) analyseFlow(body);
      return unit;
    }),
  );
}

const withMembers = (symbol: ClassSymbol): ClassSymbol[] => [
  symbol,
  ...[...symbol.memberClasses.values()].flatMap(withMembers),
];

/** Among several, that of `Main` wins, then that of the public class, and then the first. */
function findMain({ classes }: Unit): MethodSymbol | undefined {
  const rank = ({ name, outer, declaration }: ClassSymbol): number =>
    outer ? 3 : name === "Main" ? 0 : declaration.modifiers.has("public") ? 1 : 2;
  const driver = classes.get(DRIVER_CLASS) ?? classes.get(PLAIN_DRIVER_CLASS);
  return (driver ? [driver] : [...classes.values()])
    .flatMap(withMembers)
    .sort((a, b) => rank(a) - rank(b))
    .flatMap(({ members }) => members.methods.get("main") ?? [])
    .find(({ descriptor, isStatic, declaration, owner }) => {
      return (
        descriptor === "main([Ljava.lang.String;)" &&
        isStatic &&
        (declaration.modifiers.has("public") || owner.isInterface)
      );
    });
}

/** Compiles a program. It throws a `Refusal`. */
export function compile(source: string): Compiled {
  const main =
    findMain(checkSource(source)) ?? fail({ start: 0, end: 0, line: 1, column: 1 }, errors.noMain);
  const fileName = `${main.owner.binaryName.replace(/^.*\.|\$.*/g, "")}.java`;
  return { fileName, source: withLineFeeds(source), codeFor: (mode) => emitProgram(main, mode) };
}
