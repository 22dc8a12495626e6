import { defineCollection } from "astro:content";
import { glob } from "astro/loaders";
import { z } from "astro/zod";
import { languages } from "./core/text.ts";

const notes = defineCollection({
  loader: glob({
    base: "./content/notes",
    pattern: `*/{${languages.join(",")}}.{md,mdx}`,
    generateId: ({ entry }) => entry.replace(/\.mdx?$/, ""),
  }),
  schema: z.object({
    // YAML reads a title or a tag such as 2048 as a number.
    title: z.union([z.string().min(1), z.number()]).transform(String),
    description: z.string(),
    date: z.coerce.date(),
    number: z.number().int().positive().optional(),
    difficulty: z.string().optional(),
    tags: z.array(z.union([z.string(), z.number()]).transform(String)).default([]),
    solver: z.string().optional(),
  }),
});

export const collections = { notes };
