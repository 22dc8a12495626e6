import type { LoaderContext } from "astro/loaders";

/** Astro's glob loader reads this from its context, though the type leaves it out. */
interface Rendering {
  entryTypes: Map<string, { getRenderFunction?(config: unknown): Promise<Render> }>;
}
type Render = (entry: { id: string }, options: unknown) => unknown;

/** Vite cannot import a file with one of these in its path. */
const NOT_A_MODULE = /[#?%]/;

/**
 * For the development server: a `.md` note is rendered when a page first needs it, as an `.mdx` note
 * is. This is the glob loader's `deferRender`, for all notes but those that cannot be modules.
 */
export function renderedOnDemand(context: LoaderContext): Pick<LoaderContext, "store"> & Rendering {
  const { store, entryTypes } = context as LoaderContext & Rendering;
  const markdown = entryTypes.get(".md");
  const getRenderFunction = async (config: unknown): Promise<Render> => {
    let render: Promise<Render> | undefined;
    return async (entry, options) => {
      if (!NOT_A_MODULE.test(entry.id)) return undefined;
      render ??= markdown?.getRenderFunction?.(config);
      return (await render)?.(entry, options);
    };
  };
  return {
    entryTypes: new Map(entryTypes).set(".md", { ...markdown, getRenderFunction }),
    store: { ...store, set: (entry) => store.set({ ...entry, deferredRender: !entry.rendered }) },
  };
}
