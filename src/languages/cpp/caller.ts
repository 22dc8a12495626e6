import type { Caller } from "../function/caller.ts";
import { isLeetCode } from "../function/signature.ts";
import { blank, hollow, isBalanced, splitList } from "../runnable/text.ts";
import { cppHeading } from "./starter.ts";

/** Strings and characters, and then comments and the preprocessor's lines. */
const INERT =
  /("(?:\\.|[^"\\\n])*"|(?<!\d)'(?:\\.|[^'\\\n])+')|\/\/.*|\/\*[\s\S]*?\*\/|^[ \t]*#(?:\\\n|.)*/gm;

/** It comes first, out of reach of macros such as `#define int long long`. Its lines are numbered past any reader's. */
const JSON_IO = String.raw`#line 1000000
#include <cstdio>
#include <string>
#include <type_traits>
#include <vector>
namespace puri {
inline int peek() {
  int c;
  do c = std::getchar(); while (c == ' ' || c == ',' || c == '\n' || c == '\r');
  return std::ungetc(c, stdin);
}
inline void read(std::string& value) {
  int c = peek();
  if (c != '"') {
    while ((c = std::getchar()) > ' ' && c != ',' && c != ']') value += c;
    std::ungetc(c, stdin);
    return;
  }
  for (std::getchar(); (c = std::getchar()) != '"' && c != EOF; value += c) {
    if (c != '\\') continue;
    c = std::getchar();
    std::size_t at = std::string("bfnrt").find(c);
    if (c == 'u') std::scanf("%4x", &c);
    else if (at != std::string::npos) c = "\b\f\n\r\t"[at];
  }
}
template <class T, class = std::enable_if_t<std::is_arithmetic<T>::value>> void read(T& value) {
  std::string token;
  read(token);
  if (std::is_same<T, bool>::value) value = token == "true";
  else if (std::is_integral<T>::value) value = std::stoll(token);
  else value = std::stod(token);
}
inline void read(std::vector<char>& letters) {
  std::string text;
  read(text);
  letters.assign(text.begin(), text.end());
}
template <class T> void read(std::vector<T>& items) {
  peek();
  for (std::getchar(); peek() != ']'; ) {
    T item{};
    read(item);
    items.push_back(item);
  }
  std::getchar();
}
template <class T> constexpr int depth = 0;
template <class T> constexpr int depth<std::vector<T>> = depth<T> + 1;
template <> constexpr int depth<std::vector<char>> = 0;
template <class T> constexpr bool isText = std::is_same<T, std::string>::value || std::is_same<T, char>::value;
template <class T> constexpr bool isText<std::vector<T>> = isText<T>;
template <class T> void write(const T& value) {
  if constexpr (std::is_convertible<T, std::string>::value || std::is_same<T, char>::value) {
    std::putchar('"');
    for (unsigned char c : std::string() + value) std::printf(c < ' ' ? "\\u%04x" : c == '"' || c == '\\' ? "\\%c" : "%c", c);
    std::putchar('"');
  } else if constexpr (std::is_same<T, bool>::value) std::printf(value ? "true" : "false");
  else if constexpr (std::is_floating_point<T>::value) std::printf("%.17g", (double) value);
  else if constexpr (std::is_integral<T>::value) std::printf("%s", std::to_string(value).c_str());
  else {
    const char* comma = "";
    std::putchar('[');
    for (const typename T::value_type& item : value) std::printf("%s", comma), write(item), comma = ",";
    std::putchar(']');
  }
}
template <class T> void print(const char* mark, const T& value) {
  std::printf("%s", mark);
  write(value);
  std::printf("\n");
  std::fflush(stdout);
}
}
`;

/** The parameters of each definition of a function, at the top level of `code`. */
function definitionsOf(name: string, code: string): string[][] {
  const pattern = new RegExp(String.raw`\b${name}\s*\((\s*)\)[^;{}()]*\{`, "dg");
  return [...hollow(code, "(){}").matchAll(pattern)].map(({ indices }) =>
    splitList(code.slice(...(indices?.[1] ?? []))),
  );
}

export const cppCaller: Caller = {
  heading: cppHeading,

  driver(source, signature, mark) {
    const { name, parameters } = signature;
    const code = blank(source, INERT);
    // After an unclosed bracket, the compiler would blame the driver.
    if (!isBalanced(code)) return { after: "" };
    const body = /\b(?:class|struct)\s+Solution\b[^{;]*\{(\s*)\}/d.exec(hollow(code, "{}"))
      ?.indices?.[1];
    const methods = body ? definitionsOf(name, code.slice(...body)) : [];
    const definitions = methods.length > 0 ? methods : definitionsOf(name, code);
    const written = definitions.find(
      ({ length, [parameters.length]: extra = "=" }) =>
        length >= parameters.length && extra.includes("="),
    );
    if (!written) return definitions.length > 0 ? "misshapen" : "missing";
    const locals = parameters.map(({ scalar, depth }, at) => {
      const type = written[at]
        .replace(/=.*/s, "")
        .replace(/(?<=[\s&>*])[\p{L}_][\p{L}\d_]*\s*$/u, "");
      const fits = `puri::depth<puri_type${at}> == ${depth} && puri::isText<puri_type${at}> == ${scalar === "string"}`;
      return `using puri_type${at} = std::decay_t<${type.trim()}>;
  static_assert(${fits});
  puri_type${at} puri_argument${at}{};
  puri::read(puri_argument${at});`;
    });
    const assumed =
      methods.length > 0 || isLeetCode(signature)
        ? "#include <bits/stdc++.h>\nusing namespace std;\n"
        : "";
    const call = `${name}(${parameters.map((_, at) => `puri_argument${at}`).join(", ")})`;
    return {
      before: `${JSON_IO}${assumed}#define main puri_unused_main\n#line 1\n`,
      after: `#undef main
signed main() {
  ${locals.join("\n  ")}
  puri::print("${mark}", ${methods.length > 0 ? "Solution()." : ""}${call});
}`,
    };
  },
};
