import fc from "fast-check";

fc.configureGlobal({ seed: 1989, numRuns: 50 });
