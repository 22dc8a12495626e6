// Astro parses and writes its whole store at each start, and bundles it into the pages' code. With
// the rendered notes in it, that takes seconds, so they are kept out of it.
import type { LoaderContext } from "astro/loaders";

type Store = LoaderContext["store"];
type Entry = Parameters<Store["set"]>[0];

declare global {
  /** The rendered `.md` notes of a build, by id. Its pages are made by the process that loads them. */
  var puriRendered: Map<string, Entry["rendered"]> | undefined;
}

/** For a build: a store that hands each rendered note to `withRendered` instead. */
export function withoutRendered(store: Store): Store {
  const held = new Map<string, Entry["rendered"]>();
  globalThis.puriRendered = held;
  return {
    ...store,
    set({ rendered, ...entry }) {
      if (rendered) held.set(entry.id, rendered);
      return store.set(entry);
    },
  };
}

export function withRendered<Some extends { id: string }>(entry: Some): Some {
  const rendered = globalThis.puriRendered?.get(entry.id);
  return rendered ? { ...entry, rendered } : entry;
}
