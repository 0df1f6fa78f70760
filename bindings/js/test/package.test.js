// The packed tarball, used from a fresh project outside the checkout.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { commandJson, PACKAGE, ROOT, run } from "./support.js";

const project = mkdtempSync(join(tmpdir(), "migung project "));
after(() => rmSync(project, { recursive: true }));

const inProject = (program, ...args) => run(program, args, { cwd: project });
const write = (name, text) => writeFileSync(join(project, name), text);

function typeCheck(file) {
  const flags = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"];
  // Without the DOM's types, as in a project for Node.
  inProject(`${ROOT}node_modules/.bin/tsc`, ...flags, "--lib", "es2022", file, "console.d.ts");
}

/** As npm would from its registry. */
function addYaml() {
  cpSync(`${ROOT}node_modules/yaml`, join(project, "node_modules/yaml"), { recursive: true });
}

const [tarball] = JSON.parse(inProject("npm", "pack", "--json", PACKAGE));
write("package.json", JSON.stringify({ private: true, type: "module" }));
write("console.d.ts", "declare const console: { log(...values: unknown[]): void };");
inProject("npm", "install", "--offline", "--no-audit", "--omit=optional", `./${tarball.filename}`);

test("the whole tarball is under 250 KB, and has its README and licence", (context) => {
  context.diagnostic(`${tarball.size} bytes`);
  assert.ok(tarball.size < 250_000, `it is ${tarball.size} bytes`);
  const paths = tarball.files.map((file) => file.path);
  assert.ok(paths.includes("README.md") && paths.includes("LICENSE"));
});

test("it gives the command's hash and version", () => {
  write(
    "hash.js",
    `import { load } from "migung";
     const migung = await load();
     console.log(migung.version, migung.generate({ "rooms.count": 12 }, 42n).hash);`,
  );
  const { hash } = commandJson(["generate", "--set", "rooms.count=12", "--seed", "42"]);
  assert.equal(inProject(process.execPath, "hash.js"), `${tarball.version} ${hash}\n`);
});

test("an uncaught error prints its message, and not the module", () => {
  const calls = [`migung.recipe({ "map.width": 0 })`, `migung.grid(NaN, 1)`];
  for (const call of calls) {
    write("crash.js", `import { load } from "migung"; const migung = await load(); ${call};`);
    const { stderr } = spawnSync(process.execPath, ["crash.js"], {
      cwd: project,
      encoding: "utf8",
    });
    assert.match(stderr, /MigungError: .*width/);
    assert.ok(stderr.length < 3000, `it printed ${stderr.length} characters`);
  }
});

test("migung/node says what to install if yaml was left out, and works once it is there", () => {
  write("small.yaml", "map: { width: 40 }");
  write(
    "read.js",
    `import { load, MigungError } from "migung";
     import { readRecipe } from "migung/node";
     const shown = (error) => error instanceof MigungError && error.message;
     console.log(String(await readRecipe(await load(), "small.yaml").catch(shown)));`,
  );
  assert.match(inProject(process.execPath, "read.js"), /npm install yaml/);
  addYaml();
  assert.equal(inProject(process.execPath, "read.js"), "map.width=40\n");
});

test("its README names only files that it holds", () => {
  const installed = join(project, "node_modules/migung");
  const readme = readFileSync(join(installed, "README.md"), "utf8");
  const named = [...readme.matchAll(/\]\(([^)#]+)|`([\w/.-]+\.(?:md|ts))`/g)];
  assert.ok(named.length > 0);
  for (const [, link, file = link] of named) assert.ok(existsSync(join(installed, file)), file);
});

for (const page of ["docs/javascript.md", "docs/dungeon-json.md", "bindings/js/README.md"]) {
  test(`the examples of ${page} have sound types, and run`, () => {
    const blocks = [...readFileSync(ROOT + page, "utf8").matchAll(/^```js\n(.*?)^```/gms)];
    const source = blocks.map((block) => block[1]).join("\n");
    addYaml();
    write("crypt.yaml", "preset: crypt");
    write("example.ts", source);
    typeCheck("example.ts");
    write("example.js", source);
    assert.match(inProject(process.execPath, "example.js"), /#####/);
  });
}

test("its types catch mistakes in a recipe", () => {
  const mistakes = [
    `"room.count": 12`,
    `"map.width": true`,
    `preset: "crpyt"`,
    `"prefab.shrine.mpa": "#"`,
    `"spawn.rat.place": "ceiling"`,
    `"floors.entry": "middle"`,
    `"prefab.arena.at": [1, 2, 3]`,
    `"rooms.start_edge": "up"`,
    `"tier.deep.locks.count": true`,
    `"tier.deep.map.width": 40`,
    `map: { widht: 40 }`,
    `map: { width: true }`,
    `prefab: { shrine: { markers: { A: 1 } } }`,
    `tier: { deep: { map: { width: 40 } } }`,
  ];
  const lines = mistakes.map((pair) => `// @ts-expect-error\nmigung.recipe({ ${pair} });`);
  write(
    "mistakes.ts",
    `import { load } from "migung"; const migung = await load();\n${lines.join("\n")}`,
  );
  typeCheck("mistakes.ts");
});
