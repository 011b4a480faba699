import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/install/*.test.ts"], testTimeout: 900_000, hookTimeout: 900_000 },
});
