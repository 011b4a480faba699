import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fieldsOf } from "../scripts/docs/interfaces.mjs";
import { HELP, helpModule } from "../scripts/docs/option-help.mjs";
import { pages } from "../scripts/docs/reference.mjs";

test.each([helpModule, ...pages])("%s is as `npm run reference` writes it", (path, text) => {
  expect(readFileSync(path, "utf8")).toBe(text);
});

test("an option's doc comment gives its entry in the reference, and its first sentence the help of its flag", () => {
  const { "docs/reference/options.md": options, "docs/reference/command.md": command } = Object.fromEntries(pages);
  const text = "The seed of every random choice. The default is 1.";
  expect(fieldsOf("FitOptions")).toContainEqual({ name: "seed", text });
  expect(HELP.seed).toBe("the seed of every random choice");
  expect(options).toContain(`### seed\n\n${text}\n`);
  expect(command).toContain("- `--seed <n>`: The seed of every random choice. See [`seed`](options.md#seed).\n");
});
