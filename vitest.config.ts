import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    silent: "passed-only",
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "unit", include: ["packages/*/src/**/*.test.ts"], exclude: ["packages/e2e/**"] } },
      {
        extends: true,
        test: {
          name: "e2e",
          include: ["packages/e2e/src/**/*.test.ts"],
          globalSetup: "packages/e2e/src/testing/build-once.ts",
          testTimeout: 180_000,
          // Software rendering takes every core it can get.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
