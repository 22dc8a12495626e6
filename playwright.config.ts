import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.ts";

const slow = "**/*.full.spec.ts";

// The built site is served by the fixture in tests/support/journey.ts.
export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: { launchOptions: launchOptions(), screenshot: "only-on-failure" },
  projects: [
    { name: "quick", testMatch: "**/*.spec.ts", testIgnore: slow },
    { name: "full", testMatch: slow, timeout: 300_000 },
  ],
});
