// The help of the flags that stand for options of the library.
import { fieldsOf } from "./interfaces.mjs";

/** A description's first sentence, in the style of the command's help. */
function toHelp(text) {
  const sentence = text.split(/\.(?: |$)/)[0].replaceAll("`", "");
  return sentence[0].toLowerCase() + sentence.slice(1);
}

const options = [...fieldsOf("FitOptions"), ...fieldsOf("GroupOptions").filter(({ name }) => name === "by")];

/** The help by the name of the option. */
export const HELP = Object.fromEntries(options.map(({ name, text }) => [name, toHelp(text)]));

/** The path and the text of the module from which the command reads it, since comments do not exist at run time. */
export const helpModule = [
  "packages/cli/src/flags/option-help.ts",
  `// Written by \`npm run reference\`. To change it, edit the doc comments of FitOptions and GroupOptions.

/** The first sentence about each option of the library, for the help of its flag. */
export const HELP = {
${Object.entries(HELP)
  .map(([name, help]) => `  ${name}: ${JSON.stringify(help)},`)
  .join("\n")}
} as const;
`,
];
