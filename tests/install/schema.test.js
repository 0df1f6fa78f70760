// Has Ajv judge recipes by the installed schema. Needs migung on the path.
//
//   node schema.test.js PREFIX/share/migung
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { parse } from "yaml";

const folder = process.argv[2];
const read = (...path) => readFileSync(join(folder, ...path), "utf8");
const ajv = new Ajv({ strictKeywords: true });
const validate = ajv.compile(JSON.parse(read("migung.schema.json")));

function assertValid(text, name) {
  assert.ok(validate(parse(text, { merge: true })), `${name}: ${ajv.errorsText(validate.errors)}`);
}

test("every installed recipe is valid", () => {
  const files = readdirSync(join(folder, "recipes"), { recursive: true });
  const recipes = files.filter((name) => name.endsWith(".yaml"));
  assert.ok(recipes.includes("crypt.yaml") && recipes.includes("rooms/crypt.yaml"));
  for (const name of recipes) assertValid(read("recipes", name), name);
});

test("what init writes is valid", () => {
  for (const flags of [[], ["--preset", "crypt"]]) {
    assertValid(execFileSync("migung", ["init", ...flags], { encoding: "utf8" }), `init ${flags}`);
  }
});

test("the schema and the command refuse the same mistakes", () => {
  const mistakes = [
    "map: {widht: 60}",
    "map.width: 100000",
    "corridors: {loops: 2}",
    "split: {balanced: perhaps}",
    "preset: crpyt",
    "prefab: {hall: {rotate: sideways}}",
    "spawn: {rat: {count: many}}",
  ];
  for (const input of mistakes) {
    assert.equal(validate(parse(input)), false, input);
    assert.equal(spawnSync("migung", ["code", "-"], { input }).status, 2, input);
  }
});
