import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  timeout: 180_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    // The shell opens a page in half the time. A test that needs the whole browser names CHROMIUM itself.
    launchOptions: { executablePath: process.env.HEADLESS_CHROMIUM || process.env.CHROMIUM },
    viewport: { width: 1280, height: 720 },
    locale: "en-US",
    actionTimeout: 30_000,
    contextOptions: { reducedMotion: "reduce" },
  },
});
