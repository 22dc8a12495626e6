import { defineConfig } from "@playwright/test";
import { findHeadlessShell, launchOptions } from "./scripts/chromium.ts";
import { firefoxOptions } from "./scripts/firefox.ts";

// Journeys read the messages of commands and builds, which must not follow the machine's locale.
Object.assign(process.env, { LC_ALL: "C.UTF-8", PURI_LANG: "" });

/** Matched against a test's file, title and tags. */
const slow = /\.full\.spec\.ts|@full/;

// The built site is served by the fixture in tests/support/journey.ts.
export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: { launchOptions: launchOptions(findHeadlessShell()), screenshot: "only-on-failure" },
  projects: [
    { name: "quick", grepInvert: slow },
    { name: "full", grep: slow, timeout: 300_000 },
    {
      name: "firefox",
      grep: /@engines/,
      timeout: 300_000,
      // This channel drives Mozilla's own build, through WebDriver BiDi. From 1.65 on, Playwright
      // sends a command that Firefox 153 ESR lacks.
      use: { browserName: "firefox", channel: "moz-firefox", launchOptions: firefoxOptions() },
    },
  ],
});
