/** Writes the models and the frames' layouts from protocol/spec. With --check, it fails if they are out of date. */

import { readFileSync, writeFileSync } from "node:fs";
import { compile, type JSONSchema } from "json-schema-to-typescript";

const BANNER = "// Generated from protocol/spec by `make generate`. Don't edit it.";

interface Layouts {
  magic: string;
  version: number;
  alignment: number;
  kinds: Record<string, number>;
  sections: Record<string, { tag: number }>;
  flags: Record<string, Record<string, number>>;
  enumerations: Record<string, (string | null)[]>;
  records: Record<string, Record<string, { size: number; fields: Record<string, { offset: number }> }>>;
}

const spec = (name: string) => readFileSync(new URL(`../../../protocol/spec/${name}`, import.meta.url), "utf8");

/** Keeps of a schema what a type can say. It is called on each node, innermost first. */
function simplified(key: string, node: JSONSchema): unknown {
  // Each title would become a type of its own.
  if (key === "title" && typeof node === "string") return undefined;
  if (key === "minItems" || key === "maxItems") return undefined;
  if (key === "items" && Array.isArray(node)) return node[0];
  // A reference with anything beside it would be compiled as a copy of its target.
  return node?.$ref ? { description: node.description, anyOf: [{ $ref: node.$ref }] } : node;
}

function models(): Promise<string> {
  const { definitions } = JSON.parse(spec("schemas.json"), simplified);
  const properties = mapped(definitions, (_, name) => ({ $ref: `#/definitions/${name}` }));
  const options = { bannerComment: BANNER, additionalProperties: false, style: { printWidth: 120 } };
  return compile({ type: "object", properties, definitions }, "Models", options);
}

function mapped<From, To>(object: Record<string, From>, change: (value: From, name: string) => To) {
  return Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));
}

function layouts(): string {
  const { magic, version, alignment, kinds, sections, flags, enumerations, records }: Layouts = JSON.parse(
    spec("layouts.json"),
  );
  const constant = (name: string, value: unknown) => `export const ${name} = ${JSON.stringify(value)} as const;`;
  const offsets = mapped(records, (record) =>
    mapped(record, ({ size, fields }) => ({ size, ...mapped(fields, ({ offset }) => offset) })),
  );
  const lines = [
    BANNER,
    constant("MAGIC", Buffer.from(magic).readUint16LE()),
    constant("VERSION", version),
    constant("ALIGNMENT", alignment),
    constant("Kind", kinds),
    constant(
      "Tag",
      mapped(sections, ({ tag }) => tag),
    ),
    ...Object.entries(flags).map(([name, bits]) => constant(`${name.toUpperCase()}_FLAGS`, bits)),
    ...Object.entries(enumerations).map(([name, values]) => constant(name.toUpperCase(), values)),
    "// Each record's size and the offsets of its fields, by the level's dimensions.",
    ...Object.entries(offsets).map(([name, record]) => constant(name.toUpperCase(), record)),
  ];
  return `${lines.join("\n")}\n`;
}

const files = { "src/protocol.generated.ts": await models(), "src/frames/layouts.generated.ts": layouts() };
for (const [path, source] of Object.entries(files)) {
  const target = new URL(`../${path}`, import.meta.url);
  if (!process.argv.includes("--check")) {
    writeFileSync(target, source);
  } else if (readFileSync(target, "utf8") !== source) {
    console.error(`${path} is older than protocol/spec. Run \`make generate\`.`);
    process.exitCode = 1;
  }
}
