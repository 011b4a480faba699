// Fills in the pages of the reference. Each `<!-- reference: kind names… -->` in them says what is to be listed there.
import { readdirSync, readFileSync } from "node:fs";
import { describeFlags } from "../../packages/cli/dist/flags/plugin-flags.js";
import { createProgram } from "../../packages/cli/dist/program.js";
import * as formats from "../../packages/principal-curves/dist/formats.js";
import * as library from "../../packages/principal-curves/dist/index.js";
import * as plotting from "../../packages/principal-curves/dist/plotting.js";
import { fieldsOf } from "./interfaces.mjs";
import { HELP } from "./option-help.mjs";

const registry = library.registry.with(formats.plugins);
const { commands } = createProgram(registry);
const commandNamed = (name) => commands.find((command) => command.name() === name);
const exported = Object.entries({ ...library, ...plotting, ...formats });

const asSentence = (text) => `${text.replace(/^[a-z]/, (letter) => letter.toUpperCase())}.`;
const asCode = (names) => names.map((name) => `\`${name}\``).join(", ");
const list = (items) => items.map(([term, text]) => `- ${term}: ${text}`).join("\n");

function flagItem({ flags, description, argChoices }) {
  const option = Object.keys(HELP).find((name) => description.startsWith(HELP[name]));
  const choices = argChoices ? ` One of ${asCode(argChoices)}.` : "";
  const text = asSentence(description.replace(/--[a-z-]+/g, "`$&`"));
  return [`\`${flags}\``, `${text}${choices}${option ? ` See [\`${option}\`](options.md#${option}).` : ""}`];
}

/** The flags of a command, under the headings of its help. */
function flags(name) {
  const shown = commandNamed(name).options.filter(({ hidden }) => !hidden);
  const headings = [...new Set(shown.map(({ helpGroupHeading }) => helpGroupHeading))];
  return headings.flatMap((heading) => [
    ...(heading ? [`### ${heading.replace(":", "")}`] : []),
    list(shown.filter(({ helpGroupHeading }) => helpGroupHeading === heading).map(flagItem)),
  ]);
}

function optionItems(plugin) {
  const names = Object.keys(plugin.schema);
  return describeFlags(commandNamed("fit"), plugin).map(([flag, text], k) => [
    asCode([names[k], flag]),
    asSentence(text),
  ]);
}

/** The plugins of a kind, each with its options and their flags. */
function plugins(kind) {
  const [first] = registry.list(kind);
  // Datasets and plots share many options, which are listed only for the first.
  const common = ["dataset", "plot"].includes(kind) ? optionItems(first).map(String) : [];
  return registry.list(kind).flatMap((plugin) => {
    const [factory] = exported.find(([, value]) => value === plugin);
    const items = optionItems(plugin);
    const isShared = (_, k) => plugin !== first && common.includes(String(items[k]));
    const [shared, own] = [Object.keys(plugin.schema).filter(isShared), items.filter((item, k) => !isShared(item, k))];
    const opening = [
      asSentence(plugin.description),
      `In the library it is \`${factory}()\`.`,
      ...(kind === "fitter" ? [`It supports ${asCode(plugin().supports)}.`] : []),
      ...(shared.length ? [`It takes ${asCode(shared)} as \`${first.name}\` does.`] : []),
    ];
    return [`### ${plugin.name}`, opening.join(" "), ...(own.length ? [list(own)] : [])];
  });
}

const WRITERS = {
  options: (...owners) => owners.flatMap(fieldsOf).flatMap(({ name, text }) => [`### ${name}`, text]),
  fields: (...owners) => [list(owners.flatMap(fieldsOf).map(({ name, text }) => [`\`${name}\``, text]))],
  flags,
  plugins,
};

function fill(page) {
  return page.replace(/(<!-- reference: (.*?) -->).*?(<!-- \/reference -->)/gs, (_, open, request, close) => {
    const [kind, ...names] = request.split(" ");
    return [open, ...WRITERS[kind](...names), close].join("\n\n");
  });
}

/** The path of each page, and its text as it should be. */
export const pages = readdirSync("docs/reference")
  .map((name) => `docs/reference/${name}`)
  .map((path) => [path, fill(readFileSync(path, "utf8"))]);
