import type { LoaderContext } from "astro/loaders";

/** Astro's glob loader reads this from its context, though the type leaves it out. */
interface Rendering {
  entryTypes: Map<string, { getRenderFunction?(config: unknown): Promise<Render> }>;
}
type Rendered = Parameters<LoaderContext["store"]["set"]>[0]["rendered"];
type Render = (entry: { id: string }, options: unknown) => Promise<Rendered>;

declare global {
  /** Renders a `.md` note, by id, without Vite. That is enough for its text, and quicker. */
  var puriRenderers: Map<string, () => Promise<Rendered>> | undefined;
}

/** Vite cannot import a file with one of these in its path. */
const NOT_A_MODULE = /[#?%]/;

/**
 * For the development server: a `.md` note is rendered when a page first needs it, as an `.mdx` note
 * is. This is the glob loader's `deferRender`, for all notes but those that cannot be modules.
 */
export function renderedOnDemand(context: LoaderContext): Pick<LoaderContext, "store"> & Rendering {
  const { store, entryTypes } = context as LoaderContext & Rendering;
  const renderers = new Map<string, () => Promise<Rendered>>();
  globalThis.puriRenderers = renderers;
  const markdown = entryTypes.get(".md");
  const getRenderFunction = async (config: unknown): Promise<Render> => {
    let render: Promise<Render> | undefined;
    return async (entry, options) => {
      const run = async (): Promise<Rendered> => {
        render ??= markdown?.getRenderFunction?.(config);
        // The plugins write into the front matter.
        return (await render)?.(structuredClone(entry), options);
      };
      renderers.set(entry.id, run);
      return NOT_A_MODULE.test(entry.id) ? run() : undefined;
    };
  };
  return {
    entryTypes: new Map(entryTypes).set(".md", { ...markdown, getRenderFunction }),
    store: { ...store, set: (entry) => store.set({ ...entry, deferredRender: !entry.rendered }) },
  };
}

/** A `.md` note as it was rendered, or is now. Nothing for an `.mdx` note. */
export async function renderedOf(entry: {
  id: string;
  filePath?: string;
  rendered?: Rendered;
}): Promise<Rendered> {
  if (!entry.filePath?.endsWith(".md")) return undefined;
  return entry.rendered ?? globalThis.puriRenderers?.get(entry.id)?.();
}
