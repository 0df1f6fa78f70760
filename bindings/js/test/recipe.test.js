import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "migung";
import { assertRefused, PACKAGE, run } from "./support.js";

const { generate, recipe, options, patterns, presets } = await load();

test("the generated types match the core's tables (if not, run make bindings)", () => {
  const fresh = run(process.execPath, [`${PACKAGE}/scripts/recipe-types.js`]);
  assert.equal(readFileSync(`${PACKAGE}/src/names.ts`, "utf8"), fresh);
});

test("the option table describes what the setter takes", () => {
  assert.deepEqual(
    recipe().entries("all"),
    options.map((option) => [option.key, option.default]),
  );
  for (const { key, type, min, max, choices } of options.filter(({ type }) => type !== "boolean")) {
    const valueOf = (number) => {
      if (type === "mask" || type === "text") return ".".repeat(number);
      return type === "point" ? [number, number] : number;
    };
    for (const value of type === "choice" ? choices : [min, max].map(valueOf)) {
      assert.equal(recipe({ [key]: value }).get(key), `${value}`);
    }
    assertRefused(() => recipe({ [key]: valueOf(max + 1) }), /./, { key });
  }
  assert.ok(patterns.find(({ key }) => key === "spawn.KIND.place").choices.includes("corner"));
});

test("withRooms holds rooms still, and leaves the recipe as it was", () => {
  const before = generate({ preset: "ruin" }, 3);
  const [floor] = before.floors;
  const kept = before.recipe.withRooms(floor, new Set([1, 4]));
  const [next] = generate(kept, 9).floors;
  const floorTilesOf = (holder, room) =>
    [...holder.tiles.keys()].filter((tile) => {
      const [x, y] = [tile % holder.width, Math.floor(tile / holder.width)];
      return holder.tiles[tile] === ".".charCodeAt(0) && holder.roomAt(x, y) === room;
    });
  for (const [name, index] of Object.entries({ kept_1: 1, kept_2: 4 })) {
    const room = next.rooms.find(({ prefab }) => prefab === name);
    assert.deepEqual(floorTilesOf(next, room), floorTilesOf(floor, floor.rooms[index]));
  }
  assert.equal(before.recipe.get("prefab.kept_1.map"), undefined);
  assertRefused(() => kept.withRooms(floor, [99]), /room 100 of floor 1 cannot be kept/);
  assertRefused(() => kept.withRooms(0, [1]), /the floor/);
});

test("every form of a recipe gives the same code", async () => {
  const code = "split.balanced=false&rooms.count=8,3&corridors.loops=0.5";
  const values = { "rooms.count": [8, 3], "corridors.loops": 0.5, "split.balanced": false };
  const forms = [
    code,
    values,
    { ...values, "map.width": undefined },
    new Map(Object.entries(values)),
    new URLSearchParams(code),
    recipe(code).entries(),
    recipe(code).entries("all"),
    (await load()).recipe(code),
  ];
  for (const form of forms) assert.equal(recipe(form).code, code);
});

test("a preset goes first, and a recipe never changes", () => {
  const crypt = recipe({ preset: "crypt" });
  const wider = crypt.with({ "map.width": 99 });
  assert.equal(wider.code, recipe({ "map.width": 99, preset: "crypt" }).code);
  assert.equal(wider.get("map.width"), "99");
  assert.equal(crypt.code, recipe("preset=crypt").code);
  assert.equal(crypt.get("no.such.key"), undefined);
});

test("an object that was edited is read again", () => {
  const values = { "rooms.count": 5 };
  generate(values, 1);
  values["rooms.count"] = 6;
  assert.equal(generate(values, 1).floors[0].rooms.length, 6);
});

test("a prefab may be rows or text, and names keep their letters", () => {
  const rows = ["#####", "#.A.#", "#...#", "#####"];
  const values = { "prefab.사당🕯.min": 1, "prefab.사당🕯.markers.A": "제단" };
  const dungeon = generate({ ...values, "prefab.사당🕯.map": rows }, 1);
  assert.equal(
    dungeon.hash,
    generate({ ...values, "prefab.사당🕯.map": rows.join("\r\n") }, 1).hash,
  );
  assert.ok(dungeon.floors[0].rooms.some((room) => room.prefab === "사당🕯"));
  assert.ok(dungeon.floors[0].markers.some((marker) => marker.kind === "제단"));
});

test("a dungeon's JSON brings it back", () => {
  const dungeon = generate({ preset: "temple" }, 2n ** 64n - 1n);
  const saved = JSON.parse(JSON.stringify(dungeon));
  assert.deepEqual(generate(saved.recipe, saved.seed).floors, dungeon.floors);
});

test("the core's errors keep their message, status and key", () => {
  const crowded = recipe({ "rooms.count": 4000 });
  const noFit = { status: "no-fit", key: "rooms.count" };
  assertRefused(() => crowded.validate(), /rooms\.count is 4000/, noFit);
  assertRefused(() => generate(crowded, 1), /rooms\.count is 4000/, noFit);
  assertRefused(() => recipe({ "map.widht": 1 }), /map\.width/);
  assertRefused(() => recipe({ preset: "crpyt" }), /crypt/);
  assertRefused(() => recipe("map.width"), /column 1/, { key: null });
});

test("values that C could not be told are refused", () => {
  for (const value of [NaN, Infinity, null, () => 1, Symbol(), [[1]], "8\0junk", "\ud800"]) {
    assertRefused(() => recipe({ "map.width": value }), /^map\.width is .* but must be/, {
      key: "map.width",
    });
  }
  assertRefused(() => recipe({ "map.width\0": 9 }), /NUL/);
  assertRefused(() => recipe("map.width=9\0&junk"), /NUL/);
  assertRefused(() => recipe({ map: { width: new Date() } }), /^map\.width is an object/);
  assertRefused(() => recipe(["map.width=9"]), /pair/);
  for (const input of [null, 42, Promise.resolve({}), new Date()]) {
    assertRefused(() => generate(input, 1), /^the recipe is/);
  }
});

test("a seed is whole, in range and never rounded", () => {
  assert.equal(generate({}, Number.MAX_SAFE_INTEGER).seed, 2n ** 53n - 1n);
  assert.notEqual(generate({}, 2n ** 53n).hash, generate({}, 2n ** 53n + 1n).hash);
  const numbers = [2 ** 53, 1.5, NaN, -1, -1n, 2n ** 64n];
  for (const seed of [...numbers, undefined, null, true, "", "-1", "1e3", "1\0", `${2n ** 64n}`]) {
    assertRefused(() => generate({}, seed), /seed/);
  }
});

test("a recipe warns of what it cannot mean, and no preset does", () => {
  const typo = recipe("spawn.rat.per_room=1&spawn.rat.roles=tresure");
  const [warning, ...others] = typo.warnings();
  assert.equal(warning.key, "spawn.rat.roles");
  assert.match(warning.message, /tresure.*treasure/);
  assert.deepEqual(others, []);
  assert.equal(typo.with("spawn.bat.count=1&spawn.bat.roles=Boss").warnings().length, 2);
  assert.deepEqual(typo.with({ "spawn.rat.roles": "treasure" }).warnings(), []);
  for (const { name } of presets) {
    assert.deepEqual(recipe({ preset: name }).warnings(), []);
  }
});
