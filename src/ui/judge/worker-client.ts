import { proxy, type Remote, wrap } from "comlink";
import { executeInPage } from "../run/execute.ts";
import type { Jobs } from "./worker.ts";

interface Started {
  worker: Worker;
  jobs: Remote<Jobs>;
  /** Stops the programs that the page is running for it. */
  stopper: AbortController;
  ended: PromiseWithResolvers<never>;
}

/** A worker that starts when first asked, and afresh after it has failed or been ended. */
export class WorkerClient {
  private started?: Started;

  async ask<Result>(job: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> {
    this.started ??= this.start();
    const { started } = this;
    try {
      return await Promise.race([job(started.jobs), started.ended.promise]);
    } catch (error) {
      // A worker remembers an import that failed, so only a new one can try again.
      if (this.started === started) this.end(error);
      throw error;
    }
  }

  /** Rejects whatever it was asked. */
  end(reason: unknown): void {
    this.started?.worker.terminate();
    this.started?.stopper.abort();
    this.started?.ended.reject(reason);
    this.started = undefined;
  }

  private start(): Started {
    // Bundled apart: sharing the page's modules would cut them into more files for every reader.
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = ({ message }) => this.end(new Error(message ?? "worker"));
    const [jobs, stopper] = [wrap<Jobs>(worker), new AbortController()];
    void jobs.runProgramsWith(proxy(executeInPage({ signal: stopper.signal })));
    return { worker, jobs, stopper, ended: Promise.withResolvers() };
  }
}
