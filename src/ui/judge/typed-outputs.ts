import type { OutputsDiagnosis } from "../../judge/distinguishing.ts";
import type { AnsweredTest } from "../../judge/reference.ts";
import { type Kept, keep } from "../storage.ts";
import type { Named } from "./worker.ts";
import { WorkerClient } from "./worker-client.ts";

/** Half of a number is a wrong answer, so the diagnosis waits for a pause in the typing. */
const PAUSE_MS = 350;

/** By the input's text: what the program printed, and the hash of the program at that time. */
type StoredOutputs = Record<string, [output: string, program: number] | undefined>;

const hashOf = (text: string): number =>
  [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0);

/** The distinguishing inputs, what the reader's program printed for them, and what that shows. */
export class TypedOutputs {
  readonly worker = new WorkerClient();
  tests?: AnsweredTest[];
  mistakes: Named[] = [];
  reading?: OutputsDiagnosis;
  hasFailed = false;
  private readonly slug: string;
  private readonly program: () => string;
  private readonly changed: () => void;
  private readonly kept: Kept;
  private timer?: ReturnType<typeof setTimeout>;

  /** `program` gives the language and code that are in the editor. */
  constructor(slug: string, program: () => string, changed: () => void) {
    this.slug = slug;
    this.program = program;
    this.changed = changed;
    this.kept = keep(`judge:${slug}:outputs`, () => this.tests && this.refresh());
  }

  get outputs(): string[] {
    const { stored, tests = [] } = this;
    return tests.map(({ text }) => String(stored[text]?.[0] ?? ""));
  }

  /** Whether the code or the language has changed since some output was typed. */
  get isOutdated(): boolean {
    const { stored, tests = [] } = this;
    const hash = hashOf(this.program());
    return tests.some(({ text }) => (stored[text]?.[1] ?? hash) !== hash);
  }

  private get stored(): StoredOutputs {
    try {
      return Object(JSON.parse(this.kept.value ?? "{}"));
    } catch {
      return {};
    }
  }

  /** Fetches the inputs if need be, and reads the outputs given so far. */
  async refresh(): Promise<void> {
    const { slug } = this;
    const { value } = this.kept;
    try {
      await this.worker.ask(async (jobs) => {
        this.mistakes = await jobs.mistakes(slug);
        this.tests ??= await jobs.distinguishingTests(slug);
        const reading = await jobs.read(slug, this.tests, this.outputs);
        if (value === this.kept.value) this.reading = value ? reading : undefined;
      });
      this.hasFailed = false;
    } catch {
      this.hasFailed = true;
    }
    this.changed();
  }

  write(input: string, output: string): void {
    const entry = output ? [output, hashOf(this.program())] : undefined;
    this.kept.set(JSON.stringify({ ...this.stored, [input]: entry }));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.refresh(), PAUSE_MS);
    this.changed();
  }

  clear(): void {
    this.kept.set(undefined);
    this.reading = undefined;
    this.changed();
  }
}
