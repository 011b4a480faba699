// Reads the doc comments of the packages' interfaces, which are the one description of each option and field.
import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";

const sources = readdirSync("packages").flatMap((name) =>
  readdirSync(`packages/${name}/src`, { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => `packages/${name}/src/${path}`)
    .map((path) => ({ path, text: readFileSync(path, "utf8") })),
);

function declarationOf(name) {
  const found = sources.filter(({ text }) => new RegExp(`^export (interface|type) ${name}\\b`, "m").test(text));
  if (found.length !== 1) throw new Error(`expected one declaration of ${name}; got ${found.length}`);
  const { statements } = ts.createSourceFile(found[0].path, found[0].text, ts.ScriptTarget.Latest, true);
  return statements.find((statement) => statement.name?.text === name && !ts.isFunctionDeclaration(statement));
}

/** The `{ name, text }` of each field that an interface declares itself. Throws if one has no description. */
export function fieldsOf(owner) {
  const declaration = declarationOf(owner);
  return (declaration.members ?? declaration.type.members).map(({ name, jsDoc }) => {
    const text = ts.getTextOfJSDocComment(jsDoc?.at(-1).comment);
    if (!text) throw new Error(`${owner}.${name.text} has no doc comment`);
    return { name: name.text, text: text.replace(/\s+/g, " ").replace(/\{@link (\w+)\}/g, "`$1`") };
  });
}
