import { AsyncLocalStorage } from "node:async_hooks";
import { hash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { deserialize, serialize } from "node:v8";

/** How much is kept of what this process has not asked for, the most recently used first. */
const SPARE_BYTES = 32e6;

/** The state of each file that a result depends on, by path. */
type Reads = Map<string, string>;

/** Stands among the reads of a result that must not outlast the process. No file has this path. */
const THIS_RUN = "";

interface Entry {
  /** Serialised, so that each caller gets a copy of its own. */
  value: Uint8Array;
  reads: Reads;
}

function stateOf(path: string): string {
  try {
    const { size, mtimeMs, ctimeMs } = statSync(path);
    return `${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return "absent";
  }
}

/** Nothing if the file is absent, damaged, or was written under another stamp. */
function load(file: string, stamp: string): Map<string, Entry> {
  try {
    const [savedStamp, checksum, entries] = deserialize(readFileSync(file));
    if (savedStamp === stamp && checksum === hash("sha1", entries)) return deserialize(entries);
  } catch {}
  return new Map();
}

/** Results by the hash of their inputs, kept between runs in one file. */
export class Store {
  /** Stands for all that any result may depend on besides its inputs and the files that it read. */
  readonly stamp: string;
  readonly #file: string;
  readonly #earlier: Map<string, Entry>;
  readonly #used = new Map<string, Entry>();
  readonly #reading = new AsyncLocalStorage<Reads>();
  #hasNews = false;

  constructor(file: string, stamp: string) {
    this.#file = file;
    this.stamp = stamp;
    this.#earlier = load(file, stamp);
  }

  async get<Value>(key: string, compute: () => Value | Promise<Value>): Promise<Value> {
    let entry = this.#used.get(key) ?? this.#earlier.get(key);
    let value: Value;
    if (entry && [...entry.reads].every(([path, state]) => stateOf(path) === state)) {
      value = deserialize(entry.value);
    } else {
      const reads: Reads = new Map();
      value = await this.#reading.run(reads, compute);
      entry = { value: serialize(value), reads };
      this.#hasNews = true;
    }
    this.#earlier.delete(key);
    this.#used.set(key, entry);
    for (const [path, state] of entry.reads) this.#reading.getStore()?.set(path, state);
    return value;
  }

  dependOn(path: string): void {
    this.#reading.getStore()?.set(path, stateOf(path));
  }

  /** The result being computed, and any that is made of it, is computed again by the next run. */
  keepForThisRun(): void {
    this.dependOn(THIS_RUN);
  }

  save(): void {
    if (!this.#hasNews) return;
    this.#hasNews = false;
    let room = SPARE_BYTES;
    const spare = [...this.#earlier].filter(([, { value }]) => {
      room -= value.length;
      return room >= 0;
    });
    const lasting = [...this.#used].filter(([, { reads }]) => !reads.has(THIS_RUN));
    const entries = serialize(new Map([...lasting.reverse(), ...spare]));
    // Renamed into place, since a build and the development server may both be running.
    const partial = `${this.#file}.${randomUUID()}`;
    mkdirSync(dirname(partial), { recursive: true });
    writeFileSync(partial, serialize([this.stamp, hash("sha1", entries), entries]));
    renameSync(partial, this.#file);
  }
}
