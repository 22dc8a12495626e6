/** Links a sheet, unless the build has. A worker loads the same modules, and has no document. */
export function linkSheet(href: string): void {
  if (!globalThis.document || document.querySelector(`link[href="${href}"]`)) return;
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
}
