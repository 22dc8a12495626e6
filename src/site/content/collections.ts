import { defineCollection } from "astro:content";
import { z } from "astro/zod";
import type { FrontMatter } from "./front-matter.ts";
import { notesLoader } from "./loader.ts";

// The loader does the checking. The schema gives the entries their type, and has Astro publish a
// cover that lies beside its note.
const notes = defineCollection({
  loader: notesLoader(),
  schema: ({ image }) =>
    z
      .object({ written: z.custom<FrontMatter>(), coverFile: image().optional() })
      .transform(({ written, coverFile }) => ({ ...written, coverFile })),
});

export const collections = { notes };
