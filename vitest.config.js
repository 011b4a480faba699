import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/*.test.ts"],
    setupFiles: ["test/seed.ts"],
    // A guard against hangs only: speed is measured by the benchmark.
    testTimeout: 120_000,
    // Built packages run as they are; Vite's module wrappers would slow the numeric loops.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
