import { type Declaration, type Identifier, parse } from "acorn";
import { transform } from "sucrase";
import { localized } from "../../core/messages.ts";

/** Every line stays where it was. Node's own way to do this prints a warning. */
export function withoutTypes(source: string): string {
  return transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
}

function namesIn(declaration: Declaration): string[] | undefined {
  if (declaration.type !== "VariableDeclaration") return [declaration.id.name];
  const ids = declaration.declarations.map(({ id }) => id);
  return ids.every((id): id is Identifier => id.type === "Identifier")
    ? ids.map(({ name }) => name)
    : undefined;
}

/**
 * A TypeScript module as JavaScript whose code lies in one function, on the same lines, and whose
 * default export holds its exports. A minifier then names every edited copy of a solver alike, so
 * that a copy costs a reader a few dozen bytes after gzip.
 */
export function scoped(source: string): string {
  const code = withoutTypes(source);
  const imports: string[] = [];
  const exported: string[] = [];
  let body = "";
  for (const node of parse(code, { ecmaVersion: "latest", sourceType: "module" }).body) {
    if (!/^(Import|Export)/.test(node.type)) continue;
    const text = code.slice(node.start, node.end);
    const declaration = node.type === "ExportNamedDeclaration" ? node.declaration : undefined;
    const names = declaration && namesIn(declaration);
    if (names) exported.push(...names);
    else if (node.type === "ImportDeclaration") imports.push(text);
    else {
      throw new SyntaxError(
        localized({
          en: `"${text.split("\n")[0]}" cannot be edited. Write "export" before each function or constant`,
          ko: `"${text.split("\n")[0]}" 문장이 있으면 수정을 적용할 수 없습니다. 함수나 상수마다 앞에 "export"를 적으세요`,
        }),
      );
    }
    const end = declaration?.start ?? node.end;
    body += code.slice(body.length, node.start) + code.slice(node.start, end).replace(/\S/g, " ");
  }
  body += code.slice(body.length);
  return `export default (() => {${body}\nreturn { ${exported.join(", ")} };})();\n${imports.join("\n")}`;
}
