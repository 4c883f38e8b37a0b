/** What `npm pack` gives is installed in an empty folder, and used there. */

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { stage } from "./rig/scenes.js";

const root = fileURLToPath(new URL("../../../", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "hitpoint-client-"));
const tool = (name: string) => join(root, "node_modules/.bin", name);
const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
const STRICT = ["--strict", "--module", "nodenext", "--target", "es2022"];

async function run(program: string, ...options: string[]): Promise<string> {
  const failed = (error: Error & { stdout: string }) => assert.fail(error.message + error.stdout);
  return (await promisify(execFile)(program, options, { cwd: folder }).catch(failed)).stdout;
}

/** The page's `ts` blocks as one program, and its `text output` blocks as what that prints. */
function examplesOf(page: string) {
  const text = readFileSync(join(root, page), "utf8");
  const blocks = (fence: string) =>
    Array.from(text.matchAll(RegExp(`^\`\`\`${fence}\n(.*?)^\`\`\`$`, "gms")), (block) => block[1]);
  return { source: blocks("ts").join(""), output: blocks("text output").join("") };
}

describe("the packed package", () => {
  const on = stage();
  before(async () => {
    const packed = await run("npm", "pack", "--silent", join(root, "client_sdk/typescript"));
    write("package.json", '{"type": "module"}');
    await run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", `./${packed.trim()}`);
  });
  after(() => rmSync(folder, { recursive: true }));

  test("compiles strictly and runs the examples of its page", async () => {
    const { source, output } = examplesOf("docs/typescript.md");
    assert(source.includes('"http://127.0.0.1:8700"') && output);
    write("page.ts", source.replaceAll("http://127.0.0.1:8700", on.server.url));
    await run(tool("tsc"), ...STRICT, "page.ts");
    assert.equal(await run(process.execPath, "page.js"), output);
  });

  test("has declarations that refuse mistakes", async () => {
    const mistakes = [
      'level.add({ id: "a", position: [0, 0], colliders: [{ shape: { type: "circle", size: 1 } }] })',
      "level.overlap({ groups: [0] })",
      'level.actor("a").nearest({ actor: "b" })',
      "(await level.step()).enters[0].own",
    ];
    const lines = mistakes.map((line) => `// @ts-expect-error\n${line};`);
    write(
      "mistakes.ts",
      ['import { Client } from "hitpoint-client";', 'const level = new Client().level("a");', ...lines].join("\n"),
    );
    await run(tool("tsc"), ...STRICT, "--noEmit", "mistakes.ts");
  });

  test("bundles for a browser with nothing of Node's", async () => {
    write("entry.js", 'export * from "hitpoint-client";');
    await run(tool("esbuild"), "entry.js", "--bundle", "--format=esm", "--outfile=bundle.js", "--metafile=bundle.json");
    const inputs = Object.keys(JSON.parse(readFileSync(join(folder, "bundle.json"), "utf8")).inputs);
    assert.deepEqual(
      inputs.filter((path) => /\/ws\/|platform/.test(path)),
      ["node_modules/hitpoint-client/dist/platform/browser.js"],
    );
    const names = await run(
      process.execPath,
      "-e",
      'import("./bundle.js").then((all) => console.log(Object.keys(all).join()))',
    );
    assert.equal(names.trim(), "Client,HitpointError,MovesRefused,Stream");
  });
});
