/** The memory of every typed array in a value. Transferred, it costs the other thread no copying. */
export function buffersIn(value: object): ArrayBuffer[] {
  const buffers = new Set<ArrayBuffer>();
  // A set visits what is added to it meanwhile, and each object once.
  const objects = new Set([value]);
  for (const each of objects) {
    if (ArrayBuffer.isView(each)) buffers.add(each.buffer as ArrayBuffer);
    else {
      const items = Symbol.iterator in each ? (each as Iterable<unknown>) : Object.values(each);
      for (const item of items) if (item instanceof Object) objects.add(item);
    }
  }
  return [...buffers];
}
