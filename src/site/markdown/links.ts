import type { Root } from "hast";
import { publishedUrl, type SiteLocation } from "./published-url.ts";
import { visit } from "./visit.ts";

const URL_ATTRIBUTE = /^(href|src|srcset|poster)$/i;
const RAW_TAG = /<[a-z](?:"[^"]*"|'[^']*'|[^"'<>])*>/gi;
const RAW_ATTRIBUTE = /([\w:-]+)(\s*=\s*)(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g;

interface JsxElement {
  name: string | null;
  attributes: { name?: string; value?: unknown }[];
}

/** Changes the values of attributes in some HTML, and leaves the rest as it was typed. */
export function rewriteTags(
  html: string,
  rewrite: (name: string, value: string) => string,
): string {
  return html.replace(RAW_TAG, (tag) =>
    tag.replace(RAW_ATTRIBUTE, (_all, name, equals, double, single, bare) => {
      const quote = bare ? "" : double === undefined ? "'" : '"';
      return name + equals + quote + rewrite(name, double ?? single ?? bare) + quote;
    }),
  );
}

/** Gives each link its address on the site, be it written as Markdown, as HTML or as JSX. */
export function rehypeSiteLinks(layout: SiteLocation) {
  return (tree: Root, file: { path?: string }): void => {
    const publish = (url: string) => publishedUrl(url, file.path, layout);
    const rewrite = (name: string, value: string): string => {
      if (!URL_ATTRIBUTE.test(name)) return value;
      // Astro looks for an image beside the note by the name that it was given.
      if (name === "src" && !value.startsWith("/")) return value;
      if (name.toLowerCase() !== "srcset") return publish(value);
      return value.replace(/(?<=^\s*|,\s+|\d[wx],)\/\S+?(?=,?(\s|$))/g, publish);
    };

    visit(tree, (node) => {
      const type: string = node.type;
      if (node.type === "element") {
        for (const [name, value] of Object.entries(node.properties)) {
          if (typeof value === "string") node.properties[name] = rewrite(name, value);
        }
      } else if (type === "raw" && "value" in node) {
        node.value = rewriteTags(node.value, rewrite);
      } else if (type.startsWith("mdxJsx")) {
        const { name, attributes } = node as unknown as JsxElement;
        // A component decides for itself what its props mean.
        if (!/^[a-z]/.test(name ?? "")) return;
        for (const attribute of attributes) {
          if (typeof attribute.value !== "string") continue;
          attribute.value = rewrite(attribute.name ?? "", attribute.value);
        }
      }
    });
  };
}
