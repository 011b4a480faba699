import { defineConfig } from "vitest/config";

const SWEEPS = "{packages,apps}/*/test/**/*.sweep.test.ts";

// With `--mode sweeps` it runs the long statistical sweeps in place of the tests.
export default defineConfig(({ mode }) => ({
  test: {
    include: mode === "sweeps" ? [SWEEPS] : ["{packages,apps}/*/test/**/*.test.ts", "test/*.test.ts"],
    exclude: mode === "sweeps" ? [] : [SWEEPS],
    setupFiles: ["test/seed.ts"],
    // Files share a process, so that the packages are loaded and compiled once. A test must undo what it mocks.
    isolate: false,
    // The default leaves a core free, which on two cores doubles the time.
    maxWorkers: "100%",
    // A guard against hangs only: speed is measured by the benchmark.
    testTimeout: mode === "sweeps" ? 600_000 : 120_000,
    // Built packages run as they are; Vite's module wrappers would slow the numeric loops.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
}));
