import { root } from "astro:config/server";
import site from "virtual:puri/site";
import { say } from "../../../core/text.ts";
import { accent } from "../../custom/look.ts";
import { allNotes, summaryOf } from "../../notes.ts";
import tokens from "../../styles/tokens.css?raw";
import { translations } from "../../translations.ts";
import { type Card, drawCard, type Tools } from "./draw.ts";
import { cardName } from "./name.ts";
import { boardFor } from "./note-board.ts";
import { ornament } from "./ornament.ts";
import { lightPalette } from "./palette.ts";
import { loadTypeface } from "./typeface.ts";

/** Every card of the site, by name. */
export async function allCards(): Promise<Map<string, Card>> {
  const cards = new Map<string, Card>();
  for (const language of site.languages) {
    const title = say(site.title, language);
    const summary = say(site.description, language);
    const card = { brand: "", facts: "", title, summary, tags: [], board: ornament(title) };
    cards.set(cardName(language), card);
  }
  for (const note of await allNotes()) {
    const { title, number, difficulty, tags } = note.entry.data;
    const words = translations[note.language];
    const facts = [number && words.problem(number), difficulty && words.difficulty(difficulty)];
    cards.set(cardName(note.language, note.slug), {
      brand: say(site.title, note.language),
      facts: facts.filter(Boolean).join(" · "),
      title,
      summary: await summaryOf(note),
      tags,
      board: await boardFor(note),
    });
  }
  return cards;
}

let tools: Tools | undefined;

/** The card's SVG, in the site's colours. */
export function svgOf(card: Card): string {
  tools ??= {
    bold: loadTypeface(root, 700),
    medium: loadTypeface(root, 500),
    colour: lightPalette(accent + tokens),
  };
  return drawCard(card, tools);
}
