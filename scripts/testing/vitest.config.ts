import { defineConfig, mergeConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import config from "../../vitest.config.ts";

const isBench = ({ moduleId }: TestSpecification): boolean => moduleId.includes("/bench/");

/** Vitest takes a small file to be quick, so a benchmark's long test would run last, on one core. */
class BenchFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => Number(isBench(b)) - Number(isBench(a)));
  }
}

export default mergeConfig(config, defineConfig({ test: { sequence: { sequencer: BenchFirst } } }));
