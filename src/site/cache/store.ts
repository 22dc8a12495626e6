import { AsyncLocalStorage } from "node:async_hooks";
import { hash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { deserialize, serialize } from "node:v8";

/** How much is kept of what this process has not asked for, the most recently used first. */
const SPARE_BYTES = 32e6;

/** The ending of the file of added results, and the share of all bytes at which it joins the main file. */
const ADDED = "-added";
const MOST_ADDED = 1 / 8;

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

/** Renamed into place, since a build and the development server may both be running. */
function write(file: string, stamp: string, kept: [string, Entry][]): void {
  const entries = serialize(new Map(kept));
  const partial = `${file}.${randomUUID()}`;
  mkdirSync(dirname(partial), { recursive: true });
  writeFileSync(partial, serialize([stamp, hash("sha1", entries), entries]));
  renameSync(partial, file);
}

const bytesOf = (entries: [string, Entry][]): number =>
  entries.reduce((sum, [, { value }]) => sum + value.length, 0);

/**
 * Results by the hash of their inputs, kept between runs in one file. While few have been added to
 * it, those lie in a second file, so that a small edit does not write all of them again.
 */
export class Store {
  /** Stands for all that any result may depend on besides its inputs and the files that it read. */
  readonly stamp: string;
  readonly #file: string;
  readonly #earlier: Map<string, Entry>;
  readonly #used = new Map<string, Entry>();
  readonly #reading = new AsyncLocalStorage<Reads>();
  #inFile: Map<string, Entry>;
  #hasNews = false;

  constructor(file: string, stamp: string) {
    this.#file = file;
    this.stamp = stamp;
    this.#inFile = load(file, stamp);
    this.#earlier = new Map([...this.#inFile, ...load(file + ADDED, stamp)]);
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
    for (const [path, state] of entry.reads) this.#record(path, state);
    return value;
  }

  dependOn(path: string): void {
    this.#record(path);
  }

  /** The first state counts, so that a save while the result is computed drops it. */
  #record(path: string, state?: string): void {
    const reads = this.#reading.getStore();
    if (reads && !reads.has(path)) reads.set(path, state ?? stateOf(path));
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
    const kept = [...lasting.reverse(), ...spare];
    const added = kept.filter(([key, entry]) => this.#inFile.get(key) !== entry);
    if (bytesOf(added) < bytesOf(kept) * MOST_ADDED) {
      write(this.#file + ADDED, this.stamp, added);
      return;
    }
    write(this.#file, this.stamp, kept);
    rmSync(this.#file + ADDED, { force: true });
    this.#inFile = new Map(kept);
  }
}
