import { join, sep } from "node:path";
import { toHtml } from "hast-util-to-html";
import { h } from "hastscript";
import type { Plugin } from "vite";
import { localized } from "../../core/messages.ts";
import { filesIn } from "../build/files.ts";
import { sortFiles } from "../content/file-names.ts";
import { faultIn } from "../content/note-faults.ts";
import { decoded } from "../markdown/published-url.ts";

/** Astro's overlay is in English, and would read a message as HTML. Vite's client reloads this page. */
function errorPage(faults: string[]): string {
  const title = localized({ en: "This note has a mistake", ko: "노트에 고칠 곳이 있습니다" });
  const style =
    "max-width:44rem;margin:3rem auto;padding:0 1rem;font:1.1rem/1.7 system-ui;word-break:keep-all;overflow-wrap:anywhere";
  const page = h("html", { lang: localized({ en: "en", ko: "ko" }) }, [
    h("meta", { name: "viewport", content: "width=device-width" }),
    h("meta", { name: "color-scheme", content: "light dark" }),
    h("title", title),
    h("link", { rel: "icon", href: "data:," }),
    h("script", { type: "module", src: "/@vite/client" }),
    h(
      "main",
      { style },
      h("h1", { style: "font-size:1.5rem" }, title),
      faults.map((fault) => h("p", fault)),
    ),
  ]);
  return `<!doctype html>${toHtml(page)}`;
}

/**
 * Astro keeps a note's last good front matter, and has no page for a note that never had any. This
 * shows the mistake at the note's address instead, until it is mended.
 */
export function noteErrors(root: string): Plugin {
  const folder = join(root, "content/notes");
  function faultsAt(url: string): string[] {
    const slug = /^[^?]*\/notes\/([^/?]+)\/?(\?|$)/.exec(url)?.[1];
    if (!slug) return [];
    const { notes } = sortFiles(filesIn(folder));
    const start = `${decoded(slug).normalize("NFC")}/`;
    const own = notes.filter((path) => path.normalize("NFC").startsWith(start));
    return own.flatMap((path) => faultIn(folder, path) ?? []);
  }
  return {
    name: "puri:note-errors",
    configureServer({ middlewares, watcher, ws }) {
      let isShown = false;
      middlewares.use(({ headers, url = "" }, response, next) => {
        const faults = headers.accept?.startsWith("text/html") ? faultsAt(url) : [];
        if (faults.length === 0) return next();
        isShown = true;
        response.writeHead(500, { "Content-Type": "text/html; charset=utf-8" });
        response.end(errorPage(faults.join("\n").split("\n")));
      });
      watcher.on("all", (_, path) => {
        if (!isShown || !path.startsWith(folder + sep)) return;
        isShown = false;
        ws.send({ type: "full-reload" });
      });
    },
  };
}
