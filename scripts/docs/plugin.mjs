// For TypeDoc: pages get their titles and the order of the README, modules the names by which they are imported, and
// every page a way back to the site.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Converter, JSX, ReflectionKind } from "typedoc";

const importOf = (name) =>
  name.includes("skeleton")
    ? "@principal-curves/skeleton"
    : `principal-curves/${basename(name)}`.replace(/\/(src|index)$/, "");

export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.getChildrenByKind(ReflectionKind.Module)) module.name = importOf(module.name);
    const listed = Array.from(
      readFileSync("README.md", "utf8").matchAll(/\| .*?\(docs\/([\w-]+)\.md\).*/g),
      ([row]) => row,
    ).join();
    const rankOf = ({ name }) => listed.indexOf(`docs/${basename(name)}.md`) >>> 0;
    for (const [rank, page] of project.documents.toSorted((a, b) => rankOf(a) - rankOf(b)).entries()) {
      const group = page.name.endsWith("README") ? "Packages" : "Guides";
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
