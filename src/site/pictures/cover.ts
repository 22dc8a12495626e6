import { withBase } from "../base.ts";
import type { Note } from "../notes.ts";

/** The size is known only for a file beside the note. */
export interface CoverImage {
  src: string;
  width?: number;
  height?: number;
}

const SHARED_WIDTH = 1200;

/** A note's cover, no wider than `width` pixels. */
export async function coverOf(
  { entry }: Note,
  width: number,
  options: { format?: "jpg"; background?: string } = {},
): Promise<CoverImage | undefined> {
  const { cover, coverFile } = entry.data;
  if (!coverFile)
    return cover ? { src: cover.startsWith("/") ? withBase(cover) : cover } : undefined;
  const { getImage } = await import("./get-image.ts");
  const { src, attributes } = await getImage({
    src: coverFile,
    width: Math.min(width, coverFile.width),
    ...options,
  });
  return { src, width: attributes.width, height: attributes.height };
}

/** The cover for link previews and feeds. They take no SVG, and not all of them take WebP. */
export async function sharedCover(note: Note): Promise<CoverImage | undefined> {
  if (/\.svg($|[?#])/i.test(note.entry.data.cover ?? "")) return undefined;
  return coverOf(note, SHARED_WIDTH, { format: "jpg", background: "#fff" });
}
