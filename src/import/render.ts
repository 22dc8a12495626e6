import { readFileSync } from "node:fs";
import { join } from "node:path";
import { localized } from "../core/messages.ts";
import { asJson, type Files } from "../site/files.ts";
import { anchorFor, anchorsIn } from "./anchors.ts";
import { checkNote } from "./compare/check.ts";
import { parseFrontMatter } from "./facts/front-matter.ts";
import { checkedImage, imageName } from "./images.ts";
import type { PlanStep } from "./plan.ts";
import type { SourceNote } from "./read-note.ts";
import { noteFile } from "./site/note-file.ts";
import { digest, ORIGIN_FILE } from "./site/origin.ts";
import { IMAGE_MEGABYTES } from "./source/limits.ts";
import type { LinkOrigin, LinkResolver } from "./source/link-resolver.ts";
import { causeOf, readBytes } from "./source/read.ts";
import type { InputFile } from "./source/walk.ts";
import { type Converted, convert, type References } from "./text/convert.ts";

/** What the report says about a converted note. */
export interface NoteSummary extends Pick<SourceNote, "kind" | "hadStatement" | "warnings"> {
  solver?: string;
  isDated: boolean;
  unusedKeys: string[];
  images: number;
  remoteImages: number;
  comments: number;
  /** Where its page does not show what its source says. */
  differences: string[];
  /** The slugs of the notes that it links to. */
  links: string[];
}

interface RenderedNote {
  files: Files;
  summary: NoteSummary;
  /** Where its images are in the source. */
  imagePaths: string[];
}

interface RenderOptions {
  notes: string;
  resolver: LinkResolver;
  /** By the source's path. A note that fails is taken out, so that nothing links to it. */
  steps: Map<string, PlanStep>;
  read(file: InputFile): SourceNote | undefined;
}

const converted = ({ body, kind, facts }: SourceNote, references: References): Converted =>
  convert(body, kind === "baekjoonhub" ? "markdown" : kind, references, facts.cover);

/** The renderer makes the files of one note's folder. */
export function renderer({
  notes,
  resolver,
  steps,
  read,
}: RenderOptions): (step: PlanStep) => Promise<RenderedNote> {
  const anchors = new Map<string, Set<string>>();
  function anchorsOf({ slug, file, source, action }: PlanStep): Set<string> {
    if (!anchors.has(slug)) {
      const isWritten = action === "same" || action === "keep" || action === "copy";
      const path = join(notes, slug, file);
      try {
        const note = isWritten ? undefined : read(source);
        // Links are kept, so that `anchorsIn` skips the headings that contain one.
        const markdown = note
          ? converted(note, { link: () => "a", image: () => "a" }).markdown
          : parseFrontMatter(readFileSync(path, "utf8")).body;
        anchors.set(slug, anchorsIn(markdown));
      } catch {
        // The link then leads to the top of the note.
        return new Set();
      }
    }
    return anchors.get(slug) ?? new Set();
  }

  return async (step) => {
    const note = read(step.source);
    if (!note)
      throw new Error(
        localized({
          en: "it was emptied during the import. Import it again.",
          ko: "가져오는 도중에 파일 내용이 비었습니다. 다시 가져오세요.",
        }),
      );
    const warnings = [...note.warnings];
    const from: LinkOrigin = {
      path: step.source.path,
      mediaFolder: note.mediaFolder,
      warn: (warning) => warnings.push(warning),
    };
    const links = new Set<string>();
    const images = new Map<string, { name: string; bytes: Buffer } | undefined>();
    const refuse = (path: string, error: unknown): void => {
      warnings.push(
        localized({
          en: `the image ${path} is left out: ${causeOf(error)}`,
          ko: `${path} 이미지는 가져오지 않았습니다. ${causeOf(error)}`,
        }),
      );
      images.set(path, undefined);
    };

    function addressOf(path: string, load: () => Buffer): string | undefined {
      try {
        if (!images.has(path)) {
          const bytes = load();
          images.set(path, { name: imageName(path, bytes), bytes });
        }
      } catch (error) {
        refuse(path, error);
      }
      const image = images.get(path);
      return image && `./${image.name}`;
    }

    const references: References = {
      link(target) {
        const cut = target.lastIndexOf("#");
        const whole = resolver.note(target, from);
        const file = whole ?? (cut > 0 ? resolver.note(target.slice(0, cut), from) : undefined);
        const to = file && steps.get(file.path);
        // A draft has no page, and a link to it would stop the build.
        if (!to || (to.isDraft && !step.isDraft)) return undefined;
        links.add(to.slug);
        const anchor = whole ? "" : anchorFor(target.slice(cut + 1), anchorsOf(to));
        return `../${to.slug.replace(/[\s#?%<>]/g, encodeURIComponent)}/${to.file}${anchor}`;
      },
      image(target) {
        const file =
          resolver.image(target, from) ?? resolver.image(target.replace(/#[^#]*$/, ""), from);
        return file && addressOf(file.path, () => readBytes(file, IMAGE_MEGABYTES));
      },
      hostedImage: (target) => resolver.hostedImage(target, from),
      embedded: (kind, base64) =>
        addressOf(`${digest(base64)}/embedded.${kind}`, () => Buffer.from(base64, "base64")),
    };

    // The first pass assumes that every image is valid, because checking is asynchronous and rarely
    // fails.
    let result = converted(note, references);
    let namesChanged = false;
    for (const [path, image] of images) {
      if (!image) continue;
      await checkedImage(path, image.bytes).then(
        (checked) => images.set(path, checked),
        (error) => refuse(path, error),
      );
      namesChanged ||= images.get(path)?.name !== image.name;
    }
    if (namesChanged) result = converted(note, references);

    const text = noteFile(note, result);
    const files: Files = new Map(
      [...images.values()].flatMap((image) => (image ? [[image.name, image.bytes]] : [])),
    );
    const summary = structuredClone({
      kind: note.kind,
      hadStatement: note.hadStatement,
      solver: note.facts.solver,
      isDated: note.facts.date !== undefined,
      unusedKeys: note.unusedKeys.map(({ key }) => key).filter(Boolean),
      images: files.size,
      remoteImages: result.remoteImages,
      comments: result.comments,
      differences: await checkNote(note, result.markdown),
      links: [...links],
      warnings: [...new Set([...warnings, ...result.warnings])],
    });
    files.set(step.file, text);
    files.set(ORIGIN_FILE, asJson({ ...step.origin, noteHash: digest(text) }));
    return { files, summary, imagePaths: [...images.keys()] };
  };
}
