import { proxy } from "comlink";
import type { LiveSolver } from "../../core/solver.ts";
import type { Language, Text } from "../../core/text.ts";
import { differenceOf, isRightOutput } from "../../judge/compare.ts";
import { warningWhenOverdue } from "../../judge/overdue.ts";
import type { Progress, Report } from "../../judge/report.ts";
import { slowness, timeLimitMs } from "../../judge/time-limit.ts";
import { type Signature, signatureOf } from "../../languages/function/signature.ts";
import { openPageRunner, type PageLanguage, runsInPage } from "../../languages/page.ts";
import { starter } from "../../languages/starters/starter.ts";
import type { Runner } from "../../runtime/runner.ts";
import { warmUp } from "../../runtime/sandbox/open.ts";
import { StartFailure } from "../../runtime/sandbox/sandbox.ts";
import { Observable } from "../observable.ts";
import type { Session } from "../page/session.ts";
import { choiceForFile, choiceWithId, type LanguageChoice, likelierChoice } from "./choices.ts";
import { Drafts } from "./drafts.ts";
import type { Editor } from "./editor.ts";
import { currentInput } from "./note-input.ts";
import type { PanelAction, PanelResult } from "./result.ts";
import { readSource } from "./source-file.ts";
import { TypedOutputs } from "./typed-outputs.ts";
import { phrases, words } from "./words.ts";
import type { Named } from "./worker.ts";
import { WorkerClient } from "./worker-client.ts";

export interface PanelContext {
  solver: LiveSolver;
  /** The note's figures, if it has any. */
  session?: Session;
  language: Language;
  base: string;
  repository?: string;
  markSolved(): void;
}

/** The download of a language's runtime. Once all of it is loaded, the runtime is starting. */
export type Download = { loaded: number; total: number } | { failure: Text };

/** An edit that adds this many characters at once is a paste. */
const PASTED = 40;

/** The state of a note's judge, and all that the reader can do with it. */
export class Panel extends Observable {
  readonly context: PanelContext;
  readonly editor: Editor;
  readonly typedOutputs: TypedOutputs;
  result?: PanelResult;
  /** The code has changed since the result. */
  isOutdated = false;
  notice?: { text: Text; canUndo?: boolean };
  isSaved = true;
  /** The code seems to be in this language. `displaced` is the draft that it was pasted over. */
  offer?: { language: LanguageChoice; displaced?: string };
  download?: Download;
  /** Said while a run goes on for long. */
  overdue?: Text;
  mistakes: Named[] = [];
  private readonly worker = new WorkerClient();
  private readonly drafts: Drafts;
  /** The text before the latest edit. */
  private previous: string;
  private readonly files = new Map<LanguageChoice, string>();
  private running?: AbortController;
  private warming?: AbortController;
  /** A file takes a moment to read, and a press that follows it must wait. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(context: PanelContext, makeEditor: (panel: Panel) => Editor) {
    super();
    this.context = context;
    this.editor = makeEditor(this);
    this.previous = this.editor.text;
    const { slug } = context.solver;
    const program = (): string => `${this.editor.language.id} ${this.editor.text}`;
    this.typedOutputs = new TypedOutputs(slug, program, () => this.changed());
    this.drafts = new Drafts(
      slug,
      (language) => language === this.editor.language && this.showDraft(),
    );
    // What was typed before any script had loaded is not stored yet.
    const stored = this.drafts.get(this.editor.language) ?? this.drafts.starter ?? this.starter;
    if (this.previous !== stored) this.edited();
  }

  get fileName(): string {
    const { language } = this.editor;
    return this.files.get(language) ?? ((this.signature && language.functionFile) || language.file);
  }

  /** Present if the problem is posed as a function. */
  get signature(): Signature | undefined {
    return signatureOf(this.context.solver.problem.format);
  }

  get starter(): string {
    return starter(this.context.solver.problem, this.editor.language, this.context.language);
  }

  choose(id: string): void {
    this.enqueue(() => {
      const language = choiceWithId(id);
      const { offer, editor } = this;
      if (language !== offer?.language) return this.switchTo(language);
      // The code goes along, and the language that it was pasted into gets its own draft back.
      const { text } = editor;
      if (offer.displaced !== undefined) editor.replace(offer.displaced);
      this.switchTo(language);
      this.replace(text, phrases.moved(language.name));
    });
  }

  openFile(file: File): void {
    this.enqueue(async () => {
      const read = await readSource(file);
      if ("refusal" in read) return this.tell(read.refusal);
      const named = choiceForFile(file.name);
      this.switchTo(named ?? this.editor.language);
      if (named) this.files.set(named, file.name.replace(/\.txt$/i, ""));
      this.replace(read.source, phrases.opened(file.name));
    });
  }

  startOver(): void {
    this.replace(this.starter, words.startedOver);
  }

  /** Runs or judges the code. A press while either is under way begins again. */
  start(action: PanelAction): void {
    this.enqueue(() => void this.perform(action));
  }

  stop(): void {
    if (!this.running) return;
    this.running.abort();
    this.worker.end(this.running.signal.reason);
    this.running = undefined;
    this.show({ kind: "stopped" });
  }

  edited(): void {
    const { language, text } = this.editor;
    if (text !== this.drafts.get(language)) this.isSaved = this.drafts.save(language, text);
    if (this.offer || this.editor.lastInserted >= PASTED) this.offerLanguage(this.previous);
    this.previous = text;
    this.notice = undefined;
    this.isOutdated = true;
    this.changed();
  }

  tell(text: Text, canUndo = false): void {
    this.notice = { text, canUndo };
    this.changed();
  }

  /** Fetches a language's downloads, and shows their progress. */
  async warm(): Promise<void> {
    const { page } = this.editor.language;
    if (!page?.downloads || this.warming) return;
    const warming = new AbortController();
    this.warming = warming;
    const report = (download?: Download): void => {
      if (this.warming !== warming) return;
      this.download = download;
      this.changed();
    };
    report({ loaded: 0, total: 0 });
    try {
      const onDownload = (loaded: number, total: number): void => report({ loaded, total });
      await warmUp(page, { base: this.context.base, signal: warming.signal, onDownload });
      report(undefined);
    } catch (error) {
      const { name } = this.editor.language;
      const isStart = error instanceof StartFailure;
      report({
        failure: isStart ? phrases.notStarted(name, error.message) : phrases.runtimeFailed(name),
      });
    }
    if (this.warming === warming) this.warming = undefined;
  }

  private enqueue(act: () => unknown): void {
    this.queue = this.queue.then(act).catch(reportError);
  }

  private offerLanguage(displaced?: string): void {
    const language = likelierChoice(this.editor.text, this.editor.language);
    this.offer = language && { displaced, ...this.offer, language };
  }

  private showDraft(): void {
    const draft = this.drafts.get(this.editor.language);
    if (draft !== undefined && draft !== this.editor.text) this.editor.replace(draft);
  }

  private switchTo(language: LanguageChoice): void {
    if (language !== this.editor.language) {
      this.stop();
      this.warming?.abort();
      this.warming = this.download = this.notice = this.offer = undefined;
      const { solver, language: spoken } = this.context;
      const draft = this.drafts.get(language);
      this.editor.show(language, draft ?? starter(solver.problem, language, spoken));
      this.showDraft();
      this.previous = this.editor.text;
      this.isSaved = this.drafts.choose(language, draft === undefined ? this.starter : undefined);
      this.show(undefined);
    }
    if (language.page?.preloads) void this.warm();
  }

  private replace(source: string, notice: Text): void {
    const { text } = this.editor;
    this.stop();
    if (source !== text) this.editor.replace(source);
    this.show(undefined);
    this.tell(notice, source !== text && text !== this.starter);
  }

  private show(result: PanelResult | undefined): void {
    this.result = result;
    const ended =
      result?.kind === "ran" ? result.outcome : result?.kind === "judged" && result.report;
    if (result?.kind !== "busy" || !result.progress) {
      this.editor.mark(ended && !this.isOutdated ? ended.fault?.line : undefined);
    }
    this.changed();
  }

  private async perform(action: PanelAction): Promise<void> {
    const { language, text } = this.editor;
    const { solver, session } = this.context;
    this.stop();
    this.isOutdated = false;
    if (!runsInPage(language) && action === "judge") return this.show({ kind: "elsewhere" });
    const running = new AbortController();
    this.running = running;
    this.show({ kind: "busy", action });
    const work = runsInPage(language)
      ? this.execute(action, language, text, running.signal)
      : currentInput(solver, this.worker, session).then(
          (given): PanelResult => ({ kind: "elsewhere", given }),
        );
    const result = await work.catch(
      (error): PanelResult => ({ kind: "failed", action, cause: String(error?.message ?? error) }),
    );
    if (running.signal.aborted) return;
    this.running = undefined;
    if (result.kind === "judged" && result.report.verdict === "accepted") this.context.markSolved();
    const status =
      result.kind === "judged"
        ? result.report.verdict
        : result.kind === "ran" && result.outcome.status;
    if (status === "compile-error") this.offerLanguage();
    this.show(result);
  }

  private async execute(
    action: PanelAction,
    language: PageLanguage,
    source: string,
    signal: AbortSignal,
  ): Promise<PanelResult> {
    const { solver, session, base } = this.context;
    void this.warm();
    // Asked now so that the worker loads while the runner does. A failure comes up again below.
    this.worker.ask((jobs) => jobs.mistakes(solver.slug)).catch(() => {});
    const { signature } = this;
    const open = (whole: string) => openPageRunner(language, whole, { base, signal });
    const opened = await (signature
      ? import("../../languages/function/wrap.ts").then(({ functionRunner }) =>
          functionRunner({ language, source, signature }, this.context.language, open),
        )
      : open(source));
    const runner = warningWhenOverdue(opened, (warning) => {
      this.overdue = warning;
      this.changed();
    });
    try {
      signal.throwIfAborted();
      if (action === "judge") {
        const isStarter = source === this.starter;
        const report = await this.judge(runner, language.page.shrinkMs, signal);
        return { kind: "judged", report, isStarter };
      }
      const given = await currentInput(solver, this.worker, session);
      const limitMs = timeLimitMs(solver.problem, runner, slowness());
      const outcome = await runner.run(given.input, limitMs, signal);
      const test = { input: given.parsed, expected: given.expected ?? outcome.output };
      const difference = isRightOutput(solver.problem, test, outcome.output)
        ? undefined
        : differenceOf(solver.problem, test, outcome.output);
      return { kind: "ran", given, limitMs, outcome, difference };
    } finally {
      runner.close();
    }
  }

  private async judge(runner: Runner, shrinkMs: number, signal: AbortSignal): Promise<Report> {
    const { slug } = this.context.solver;
    const { allowance, concurrency, slowdown } = runner;
    const run = proxy((input: string, limitMs: number) => runner.run(input, limitMs, signal));
    const onProgress = proxy((progress: Progress) => {
      // Progress has a channel of its own, and may arrive after the report.
      if (this.running?.signal === signal) this.show({ kind: "busy", action: "judge", progress });
    });
    const seed = Math.floor(Math.random() * 1e6);
    return this.worker.ask(async (jobs) => {
      this.mistakes = await jobs.mistakes(slug);
      return jobs.judge(
        slug,
        { seed, shrinkMs },
        { allowance, concurrency, slowdown },
        run,
        onProgress,
      );
    });
  }
}
