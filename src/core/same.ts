/** Whether two pieces of plain data are equal. A key whose value is undefined counts as absent. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return false;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key as never], b[key as never]));
}
