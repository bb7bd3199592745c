import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    silent: "passed-only",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Most end-to-end tests spend their time waiting for a hero to walk somewhere, so more run than there are cores.
    maxWorkers: 3,
    projects: [
      {
        extends: true,
        test: {
          name: "e2e",
          include: ["packages/e2e/src/**/*.test.ts"],
          globalSetup: "packages/e2e/src/testing/build-once.ts",
          testTimeout: 240_000,
          // Three browsers that draw in software can starve one another of frames.
          retry: 1,
        },
      },
      { extends: true, test: { name: "unit", include: ["packages/*/src/**/*.test.ts"], exclude: ["packages/e2e/**"] } },
    ],
  },
});
