// Recipe files, beside the command: the same code, or an error at the same place.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { load, MigungError } from "migung";
import { readRecipe } from "migung/node";
import { parseRecipe } from "migung/yaml";
import { command, ROOT } from "./support.js";

const migung = await load();
const folder = mkdtempSync(join(tmpdir(), "migung 미궁 "));
after(() => rmSync(folder, { recursive: true }));

function write(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

mkdirSync(join(folder, "parts"));
write("base.yaml", "preset: crypt\nmap: { width: 70, height: 41 }\n");
write("parts/a,b.yaml", "include: ../base.yaml\npreset: halls\nmap.width: 71\n");
write("parts/bad.yaml", "\nmap.width: wide\n");
write("parts/back.yaml", "include: ../odd.yaml\n");
symlinkSync("odd.yaml", join(folder, "link.yaml"));
for (let n = 0; n < 18; n++) write(`deep${n}.yaml`, n < 17 ? `include: deep${n + 1}.yaml` : "");

const shrine = (map) => `prefab:\n  shrine:\n    map:${map}\n`;
const flow = (map) => `edition: 2\nlayout: flow\nflow:\n  main:\n    map:${map}\n`;
const doubling = (n) => `  m${n + 1}: &m${n + 1} { a: *m${n}, b: *m${n} }\n`;

const READ = [
  "",
  "# nothing\n---\n",
  "map.width: 60\n---\n",
  "\ufeffmap:\r\n  width: 60  \r\n",
  "map:\r  width: 60\r",
  Buffer.from("\ufeffmap.width: 60\n", "utf16le"),
  '{\n\t"$schema": "x",\n\t"map": {"width":60}\n}',
  "edition: 2\nfloors.continues: True",
  "map.width: !!int '060'",
  "spawn.007: { count: 1..2, roles: [boss, 1e3] }",
  "map:\nspawn: {}\nrooms: ~\ninclude:",
  "spawn:\n  rat: &rat { count: 3, place: wall }\n  bat: { <<: [*rat], count: 4 }",
  "map: { width: &side 60, height: *side }",
  "map.height: 42\ninclude: [base.yaml, 'parts/a,b.yaml']",
  "include: deep2.yaml",
  shrine(" |\n      ##+##\n      #...#\n      #####").replaceAll("\n", "\r\n"),
  shrine(' ["##+##", "#...#", "#####"]'),
  "spawn.rat:\n  count: 1\n  roles: tresure",
];

/** In the same words, too. */
const REFUSED = [
  "map:\n  widht: 60",
  "map.width: 0x40",
  "map.width: &a !!int 1e2",
  "map.width:",
  "map.width: {}",
  "{ map.width }",
  "doors.secret_share: 0.3333",
  "preset: crpyt",
  "map.width: 60\nmap:\n  width: 61",
  "map: { width: 60 }\nmap: { height: 60 }",
  "include: base.yaml\ninclude: base.yaml",
  '{ $schema: "🐀쥐", map.width: x }',
  "prefab.shrine:",
  "prefab:\n  shrine:\n    weight: 2",
  "map.width:60",
  "map.width: [[60]]",
  '" map.width": 60',
  'map.width: "6\\0"',
  "map: { <<: 3 }",
  "map: &m { <<: *m }",
  "map: &m { a: *m }",
  "map.width: 60\n---\nmap.width: 61",
  "%TAG ! x\n---\n",
  `map: &${"a".repeat(129)} {}`,
  `map: ${"[".repeat(33)}`.replace("map: ", ""),
  "#####\n#...#\n#####\n",
  "map.width: 6\0",
  "include: parts/bad.yaml",
  "include: parts/back.yaml",
  "include: link.yaml",
  "rooms:\n  min_size: 9\n  max_size: 5",
  shrine(" |\n      ##+##\n      #.?.#\n      #####"),
  shrine('\n      - "##+##"\n      - "#.?.#"'),
  shrine("\n      - ##+##"),
  flow(" |\n\n      start - hall\n      hall - ?exit"),
  flow("\n      - start - hall\n      - hall - ?exit"),
];

const REFUSED_IN_OTHER_WORDS = [
  "include: [base.yaml, missing.yaml]",
  "include: parts",
  "include: deep1.yaml",
  "map:\n\twidth: 60",
  "map.width: *none",
];

async function outcomeOf(path) {
  try {
    const recipe = await readRecipe(migung, path);
    recipe.validate();
    const warnings = recipe.warnings().map(({ message }) => `${message}\n`);
    return { stdout: `${recipe.code}\n`, stderr: warnings.join("") };
  } catch (error) {
    assert.ok(error instanceof MigungError, error);
    const place = [error.file, error.line, error.column].filter(Boolean).join(":");
    assert.ok(error.message.startsWith(place), error.message);
    return { stdout: "", stderr: `${error.message}\n`, place };
  }
}

function commandOutcomeOf(path) {
  const options = { encoding: "utf8" };
  const { stdout, stderr } = spawnSync(`${ROOT}build/migung`, ["code", path], options);
  return { stdout, stderr: stderr.replace(/^migung: |warning: /gm, "") };
}

test("every file of recipes/ has the command's code", async () => {
  const names = readdirSync(`${ROOT}recipes`, { recursive: true });
  const paths = names.filter((name) => name.endsWith(".yaml"));
  assert.ok(paths.length > 10);
  for (const path of paths.map((name) => `${ROOT}recipes/${name}`)) {
    const { stdout, stderr } = await outcomeOf(path);
    assert.deepEqual({ stdout, stderr }, commandOutcomeOf(path), path);
  }
});

for (const text of [...READ, ...REFUSED]) {
  test(`${JSON.stringify(String(text).slice(0, 70))} means what it does to the command`, async () => {
    const path = write("odd.yaml", text);
    const { stdout, stderr } = await outcomeOf(path);
    assert.deepEqual({ stdout, stderr }, commandOutcomeOf(path));
    assert.equal(stdout !== "", READ.includes(text), stderr);
  });
}

for (const text of REFUSED_IN_OTHER_WORDS) {
  test(`${JSON.stringify(text)} is refused at the command's place`, async () => {
    const path = write("odd.yaml", text);
    const [place] = commandOutcomeOf(path).stderr.split(": ");
    assert.equal((await outcomeOf(path)).place, place);
  });
}

test("a file past a limit is refused", async () => {
  const laughs = Array.from({ length: 24 }, (_, n) => doubling(n)).join("");
  await assert.rejects(parseRecipe(migung, `x:\n  m0: &m0 { a: 1 }\n${laughs}`), /32 MiB/);
  await assert.rejects(parseRecipe(migung, "#".repeat(2 ** 23 + 1)), /8 MiB/);
  await assert.rejects(parseRecipe(migung, `[${"*a,".repeat(10_001)}]`), /10000 anchors/);
  await assert.rejects(parseRecipe(migung, `${"- ".repeat(40)}x`), /32 levels/);
  await assert.rejects(parseRecipe(migung, `${"- ".repeat(20_000)}x`), MigungError);
  const many = `include: [${"a,".repeat(1025)}]`;
  await assert.rejects(parseRecipe(migung, many, { fetchInclude: () => "" }), /1024 includes/);
});

test("a file is named by its path or its URL, and must be there", async () => {
  const path = join(folder, "base.yaml");
  const { code } = await readRecipe(migung, pathToFileURL(path));
  assert.equal(`${code}\n`, command(["code", path]));
  await assert.rejects(readRecipe(migung, `${path}x`), /yamlx: cannot read the recipe/);
});

test("a seed that fails names the line of its key, until that key is changed", async () => {
  const recipe = await parseRecipe(migung, "\nrooms.count: 500");
  const place = { file: "recipe.yaml", line: 2, column: 14, status: "no-fit" };
  assert.throws(() => migung.generate(recipe.with({ "map.width": 50 }), 1), place);
  for (const change of [{ rooms: { count: 600 } }, "rooms.count=600"]) {
    assert.throws(() => migung.generate(recipe.with(change), 1), { message: /^rooms\.count/ });
  }
});

test("includes are fetched by tidy paths, and a failure is placed at the include", async () => {
  const files = new Map([
    ["levels/parts/a.yaml", "include: ../../base.yaml"],
    ["base.yaml", "map.width: 60"],
    ["levels/loop.yaml", "include: ./parts/../loop.yaml"],
  ]);
  const options = { path: "levels/one.yaml", fetchInclude: async (path) => files.get(path) };
  const parse = (name) => parseRecipe(migung, `include: ${name}`, options);
  assert.equal((await parse("parts/a.yaml")).code, "map.width=60");
  await assert.rejects(parse("loop.yaml"), { file: "levels/loop.yaml", message: /circular/ });
  await assert.rejects(parse("b.yaml"), /one\.yaml:1:10: .*there is no levels\/b\.yaml/);
  await assert.rejects(parseRecipe(migung, "include: a"), /no fetchInclude/);
});
