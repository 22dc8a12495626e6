import type { unified } from "@astrojs/markdown-remark";
import { cached } from "../cache/cached.ts";

type Processor = ReturnType<typeof unified>;

/** Renders a file again only when its text has changed, or a file that a plugin depended on. */
export function cachedProcessor(processor: Processor): Processor {
  return {
    ...processor,
    async createRenderer(shared) {
      const renderer = await processor.createRenderer(shared);
      const settings = JSON.stringify([shared, processor.options], withCode);
      return {
        render: (text, options) =>
          cached(["md", settings, text, JSON.stringify(options ?? {})], () =>
            renderer.render(text, options),
          ),
      };
    },
    async createMdxRenderer(shared, mdx) {
      // The type is that of any processor, but unified's always reads MDX.
      const renderer = await (processor as Required<Processor>).createMdxRenderer(shared, mdx);
      const settings = JSON.stringify([shared, mdx, processor.options], withCode);
      return {
        process: (text, path, frontMatter) =>
          cached(["mdx", settings, text, path, JSON.stringify(frontMatter)], () =>
            renderer.process(text, path, frontMatter),
          ),
      };
    },
  };
}

/** Another integration may have added a plugin to the options. */
function withCode(_key: string, value: unknown): unknown {
  return typeof value === "function" ? String(value) : value;
}
