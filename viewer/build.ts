/** Writes the files that the Python package serves at /viewer. With --check, it fails if they are stale instead. */

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const target = join(here, "../server/hitpoint_server/viewer/static");

const { outputFiles } = buildSync({
  absWorkingDir: here,
  entryPoints: { viewer: "src/main.tsx", style: "src/style/all.css", index: "src/index.html", icon: "src/icon.svg" },
  loader: { ".html": "copy", ".svg": "copy" },
  banner: { js: "/*! Includes three.js and Preact: see licenses.txt. */" },
  legalComments: "none",
  bundle: true,
  minify: true,
  lineLimit: 500,
  format: "esm",
  target: "es2022",
  outdir: target,
  write: false,
});

const license = (name: string) => `${name}\n\n${readFileSync(join(here, "../node_modules", name, "LICENSE"), "utf8")}`;
const files = new Map(outputFiles.map((file) => [basename(file.path), file.text]));
files.set("licenses.txt", ["three", "preact"].map(license).join("\n\n"));

if (process.argv.includes("--check")) {
  const written = (name: string) => existsSync(join(target, name)) && readFileSync(join(target, name), "utf8");
  const names = new Set([...files.keys(), ...readdirSync(target)]);
  const stale = [...names].filter((name) => written(name) !== files.get(name));
  if (stale.length) {
    console.error(`The viewer's built files are stale (${stale.join(", ")}). Run \`make viewer\`, and commit them.`);
    process.exit(1);
  }
} else {
  rmSync(target, { recursive: true, force: true });
  mkdirSync(target);
  for (const [name, text] of files) writeFileSync(join(target, name), text);
}
