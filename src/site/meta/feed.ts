import site from "virtual:puri/site";
import rss from "@astrojs/rss";
import { type Language, say } from "../../core/text.ts";
import { SAMPLES_AUTHOR } from "../content/samples.ts";
import { type Note, notesFor, summaryOf } from "../notes.ts";
import { sharedCover } from "../pictures/cover.ts";
import { homeUrl, noteUrl } from "../urls.ts";
import { absolute, feedUrl } from "./addresses.ts";
import { escapeMarkup, xmlSafe } from "./escape.ts";

/** The notes that the language's list shows, as RSS 2.0. A build adds their text (`full-text.ts`). */
export async function feed(language: Language): Promise<Response> {
  const self = escapeMarkup(absolute(feedUrl(language)));
  return rss({
    title: xmlSafe(say(site.title, language)),
    description: xmlSafe(say(site.description, language)),
    site: absolute(homeUrl(language)),
    xmlns: {
      atom: "http://www.w3.org/2005/Atom",
      content: "http://purl.org/rss/1.0/modules/content/",
      dc: "http://purl.org/dc/elements/1.1/",
      media: "http://search.yahoo.com/mrss/",
    },
    customData: `<language>${language}</language><atom:link href="${self}" rel="self" type="application/rss+xml"/>`,
    items: await Promise.all(
      (await notesFor(language)).map(async (note) => ({
        title: xmlSafe(note.entry.data.title),
        link: absolute(noteUrl(note.slug, note.language)),
        // Feed readers take an item's description for HTML, so its text is escaped once more.
        description: escapeMarkup(xmlSafe(await summaryOf(note))),
        pubDate: note.entry.data.date,
        categories: [...new Set([note.category?.join("/") ?? [], note.entry.data.tags].flat())].map(
          xmlSafe,
        ),
        customData: await extrasOf(note),
      })),
    ),
  });
}

async function extrasOf(note: Note): Promise<string> {
  const cover = await sharedCover(note);
  return [
    note.isSample ? `<dc:creator>${SAMPLES_AUTHOR}</dc:creator>` : "",
    cover ? `<media:thumbnail url="${escapeMarkup(absolute(cover.src))}"/>` : "",
  ].join("");
}
