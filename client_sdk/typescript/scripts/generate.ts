/** Writes src/protocol.generated.ts from the server's models. With --check, it fails if that file is out of date. */

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compile, type JSONSchema } from "json-schema-to-typescript";

const near = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const target = near("../src/protocol.generated.ts");

const UNIONS: Record<string, string> = { point: "Shape", overlap: "Query", spawn: "Command" };

/** Keeps of a schema what a type can say. It is called on each node, innermost first. */
function simplified(key: string, node: JSONSchema): unknown {
  // Each title would become a type of its own.
  if (key === "title" && typeof node === "string") return undefined;
  if (key === "minItems" || key === "maxItems") return undefined;
  if (node?.prefixItems) return { description: node.description, type: "array", items: node.prefixItems[0] };
  const union = Object.keys(node?.discriminator?.mapping ?? {}).find((tag) => tag in UNIONS);
  const $ref = union && key !== UNIONS[union] ? `#/$defs/${UNIONS[union]}` : node?.$ref;
  // A reference with anything beside it would be compiled as a copy of its target.
  return $ref ? { description: node.description, anyOf: [{ $ref }] } : node;
}

const printed = execFileSync(near("../../../.venv/bin/python"), [near("schema.py")], { encoding: "utf8" });
const $defs: Record<string, JSONSchema> = JSON.parse(printed, simplified);
const properties = Object.fromEntries(Object.keys($defs).map((name) => [name, { $ref: `#/$defs/${name}` }]));
const source = await compile({ type: "object", properties, $defs }, "Models", {
  bannerComment: "// Generated from the server's models by `npm run generate`. Don't edit it.",
  additionalProperties: false,
  style: { printWidth: 120 },
});

if (!process.argv.includes("--check")) {
  writeFileSync(target, source);
} else if (readFileSync(target, "utf8") !== source) {
  console.error("src/protocol.generated.ts has drifted from the server: run `npm run generate -w hitpoint-client`");
  process.exitCode = 1;
}
