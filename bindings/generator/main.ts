// Writes the raw layers of both bindings. With --check, it fails if one is out of date instead.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { format, resolveConfig } from "prettier";
import { readApi } from "./api.js";
import { csharpFiles } from "./csharp.js";
import { javascriptFiles } from "./javascript.js";

const HEADER = "include/migung.h";
const NOTICE = "// Generated from migung.h by `make bindings`. Do not edit.\n\n";

async function generate(): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const glue = readdirSync("bindings/js").filter((name) => name.endsWith(".c"));
  const moduleApi = readApi([HEADER, ...glue.sort().map((name) => `bindings/js/${name}`)]);
  for (const [name, source] of Object.entries(javascriptFiles(moduleApi))) {
    const filepath = `bindings/js/src/raw/${name}`;
    files.set(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
  }
  for (const [name, source] of Object.entries(csharpFiles(readApi([HEADER])))) {
    files.set(`bindings/dotnet/Migung/Interop/Raw/${name}`, source);
  }
  return files;
}

for (const [path, source] of await generate()) {
  const text = NOTICE + source;
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  if (process.argv.includes("--check")) {
    console.error(`${path} does not match ${HEADER}. Run: make bindings`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
