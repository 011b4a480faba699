// For TypeDoc: pages get their titles and the order of the README, modules the names by which they are imported, and
// every page a way back to the site. The tags `@options` and `@result` name an interface, and list its fields.
import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { Application, Converter, JSX, ReflectionKind } from "typedoc";

const importOf = (name) =>
  name.includes("skeleton")
    ? "@principal-curves/skeleton"
    : `principal-curves/${basename(name)}`.replace(/\/(src|index)$/, "");

const GROUPS = { docs: "Guides", methods: "Methods explained", reference: "Reference" };
const contents = readFileSync("README.md", "utf8").replace(/^[^|].*$/gm, "");

/** A page's group, which is that of its folder, and its place in the README's tables. */
function placeOf({ name }) {
  const group = name.endsWith("README") ? "Packages" : GROUPS[basename(dirname(name))];
  return { group, rank: contents.indexOf(`(${name}.md)`) >>> 0 };
}

const LISTS = ["@options", "@result"];

/** Replaces the name of an interface in each of those tags by a list of its fields, with their own descriptions. */
function listFields(project) {
  const interfaces = project.getReflectionsByKind(ReflectionKind.Interface);
  for (const { comment } of Object.values(project.reflections)) {
    for (const tag of comment?.blockTags.filter(({ tag }) => LISTS.includes(tag)) ?? []) {
      const { children } = interfaces.find(({ name }) => name === tag.content[0].text.trim());
      tag.content = children.flatMap((field) => [
        { kind: "text", text: "\n- " },
        { kind: "inline-tag", tag: "@linkcode", text: field.name, target: field },
        { kind: "text", text: " " },
        ...(field.comment?.summary ?? []),
      ]);
    }
  }
}

export function load(app) {
  app.on(Application.EVENT_BOOTSTRAP_END, () =>
    app.options.setValue("blockTags", [...app.options.getValue("blockTags"), ...LISTS]),
  );
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.getChildrenByKind(ReflectionKind.Module)) module.name = importOf(module.name);
    for (const [rank, page] of project.documents.toSorted((a, b) => placeOf(a).rank - placeOf(b).rank).entries()) {
      const { group } = placeOf(page);
      // The theme shows the name as the heading.
      const [heading, title] = /^# (.*)\n/.exec(page.content[0].text);
      page.content[0].text = page.content[0].text.slice(heading.length);
      Object.assign(page, { name: title, rank });
      page.frontmatter.group = group;
    }
  });
  app.converter.on(
    Converter.EVENT_RESOLVE_END,
    ({ project }) => {
      listFields(project);
      for (const list of [
        project.documents,
        project.childrenIncludingDocuments,
        ...project.groups.map(({ children }) => children),
      ])
        list.sort((a, b) => (a.rank ?? Infinity) - (b.rank ?? Infinity) || 0);
    },
    -1000,
  );
  app.renderer.hooks.on("content.begin", (context) =>
    JSX.createElement(
      "a",
      { href: `${context.relativeURL("index.html").replace(/index\.html$/, "")}../index.html`, class: "back-to-site" },
      "← Try it on your own points",
    ),
  );
}
