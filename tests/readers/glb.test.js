// Compares what three.js makes of a GLB file with the same dungeon's JSON. Needs migung on the path.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import validator from "gltf-validator";
import { Box3, Raycaster, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const DOWN = new Vector3(0, -1, 0);
const UP = new Vector3(0, 1, 0);
const WAYS = { north: [0, 0, -1], east: [1, 0, 0], south: [0, 0, 1], west: [-1, 0, 0] };

function migung(...words) {
  return execFileSync("migung", words, { maxBuffer: Infinity });
}

async function open(recipe, flags = []) {
  const generate = ["generate", "--seed", "7", ...recipe];
  const bytes = new Uint8Array(migung(...generate, ...flags, "--format", "glb"));
  const { issues } = await validator.validateBytes(bytes, { maxIssues: 0 });
  const faults = issues.messages.filter((message) => message.severity <= 1);
  assert.deepEqual(faults, []);

  // Node cannot decode pictures. The validator has read them.
  const blankTextures = () => ({ name: "blank", loadTexture: async () => new Texture() });
  const { scene } = await new GLTFLoader().register(blankTextures).parseAsync(bytes.buffer, "");
  scene.updateMatrixWorld();
  return { scene, dungeon: JSON.parse(migung(...generate, "--format", "json")) };
}

function assertNear(vector, expected) {
  assert.ok(vector.distanceTo(new Vector3(...expected)) < 1e-3, `${[...vector]} != ${expected}`);
}

// What a ray meets first. It sees only the fronts of triangles, so this tests their winding too.
function cast(object, from, direction) {
  const [hit] = new Raycaster(new Vector3(...from), direction).intersectObject(object);
  return { material: hit?.object.material.name, height: hit?.point.y };
}

function assertPlaced(node, thing, tile, height) {
  const x = (thing.x + (thing.w ?? 1) / 2) * tile;
  const z = (thing.y + (thing.h ?? 1) / 2) * tile;
  assertNear(node.getWorldPosition(new Vector3()), [x, height, z]);
  assertNear(node.getWorldDirection(new Vector3()), WAYS[thing.facing ?? "south"]);
}

const OPPOSITE = { north: "south", east: "west", south: "north", west: "east" };

// What the JSON of a flow's floor implies, and a node spells out.
function extrasOfFlow(thing, floor) {
  if (thing.kind === "one_way") return { leads: OPPOSITE[thing.facing] };
  const lock = floor.locks?.[thing.lock];
  return lock ? { lock_name: lock.name, small_lock: lock.name === null } : {};
}

function assertChildren(node, thing, { leads, lock_name, small_lock }) {
  const { type, floor, index } = node.userData;
  const asName = (text) => text.replace(/[^\p{L}\p{N}\p{M}]/gu, "_");
  const noun = type === "door" ? "lock" : "key";
  const expected = [];
  if (type === "marker") expected.push(`kind_${asName(thing.kind)}_of`);
  else if (thing.kind !== "arch") expected.push("leaf");
  if (leads) expected.push("arrow");
  if (lock_name) expected.push(`${noun}_${asName(lock_name)}_of`);
  if (small_lock) expected.push(`small_${noun}_of`);
  assert.deepEqual(
    node.children.map((child) => child.name).sort(),
    expected.map((start) => `${start}_${floor}_${index}`).sort(),
  );
}

function assertNodes({ scene, dungeon }, tile, wall) {
  dungeon.floors.forEach((data, floor) => {
    const parent = scene.getObjectByName(`floor_${floor}`);
    for (const type of ["room", "door", "marker"]) {
      data[`${type}s`].forEach((thing, index) => {
        const name = `${type}_${floor}_${index}`;
        const node = parent.getObjectByName(name);
        const extras = { ...thing, ...extrasOfFlow(thing, data) };
        assert.deepEqual(node.userData, { name, type, floor, index, ...extras });
        if (type !== "room") assertPlaced(node, thing, tile, -1.25 * wall * floor);
        if (type !== "room") assertChildren(node, thing, extras);
      });
    }
  });
}

for (const line of migung("presets").toString().trim().split("\n")) {
  const preset = line.split(" ")[0];
  test(`${preset} is valid, and has a node for everything`, async () => {
    assertNodes(await open(["--preset", preset]), 2, 3);
    const flags = ["--ceilings", "--tile-length", "1.524", "--wall-height", "2.7"];
    assertNodes(await open(["--preset", preset], flags), 1.524, 2.7);
  });
}

test("each tile has its material at its height", async () => {
  const { scene, dungeon } = await open(["--preset", "temple"], ["--floor", "1"]);
  const expected = {
    " ": [undefined, undefined],
    "#": ["wall_top", 3],
    ".": ["floor", 0],
    "+": ["floor", 0],
    ",": ["corridor", 0],
    "~": ["water", -0.375],
  };
  const seen = new Set();
  dungeon.floors[0].tiles.forEach((row, y) => {
    [...row].forEach((tile, x) => {
      if (!(tile in expected)) return;
      const hit = cast(scene, [2 * x + 0.31, 8, 2 * y + 0.23], DOWN);
      assert.equal(hit.material, expected[tile][0]);
      assert.equal(hit.height?.toFixed(3), expected[tile][1]?.toFixed(3));
      seen.add(tile);
    });
  });
  assert.equal(seen.size, Object.keys(expected).length);
});

test("a cave is earth and rock, and each kind of terrain has its material", async () => {
  const { scene, dungeon } = await open([fileURLToPath(new URL("cave.yaml", import.meta.url))]);
  const { tiles, terrain } = dungeon.floors[0];
  const expected = { "#": "rock_top", ".": "earth", "+": "earth", ",": "earth" };
  const names = new Map(dungeon.terrains.map((kind) => [kind.letter, `terrain_${kind.name}`]));
  const seen = new Set();
  tiles.forEach((row, y) => {
    [...row].forEach((tile, x) => {
      const hit = cast(scene, [2 * x + 0.31, 8, 2 * y + 0.23], DOWN);
      assert.equal(hit.material, names.get(terrain[y][x]) ?? expected[tile]);
      if (tile === "~") assert.equal(hit.height.toFixed(3), "-0.375");
      seen.add(hit.material);
    });
  });
  for (const name of names.values()) assert.ok(seen.has(name), name);
});

test("a leaf fills its doorway, up to the lintel", async () => {
  const { scene, dungeon } = await open(["--set", "corridors.width=2"], ["--ceilings"]);
  const doors = dungeon.floors[0].doors;
  assert.ok(doors.some((door) => door.kind === "door"));
  doors.forEach((door, index) => {
    if (door.kind === "arch") return;
    const box = new Box3().setFromObject(scene.getObjectByName(`leaf_0_${index}`));
    const lintel = cast(scene, [2 * door.x + 0.3, 1, 2 * door.y + 0.2], UP).height;
    const size = door.w > door.h ? [4, lintel, 0.25] : [0.25, lintel, 4];
    assertNear(box.getSize(new Vector3()), size);
    assertNear(box.getCenter(new Vector3()), [
      2 * door.x + door.w,
      lintel / 2,
      2 * door.y + door.h,
    ]);
  });
});

test("stairs climb in even steps from one floor to the next", async () => {
  const { scene, dungeon } = await open(["--set", "floors.count=2"], ["--ceilings"]);
  const exit = dungeon.floors[0].markers.find((marker) => marker.kind === "exit");
  for (let step = 0; step < 20; step++) {
    const angle = ((step + 0.5) / 16) * 2 * Math.PI;
    const tread = -3.75 + (step + 1) * 0.1875;
    const x = 2 * exit.x + 1 + 0.7 * Math.cos(angle);
    const z = 2 * exit.y + 1 - 0.7 * Math.sin(angle);
    const hit = cast(scene, [x, tread + 2, z], DOWN);
    assert.equal(hit.material, "stairs");
    assert.ok(Math.abs(hit.height - tread) < 1e-4);
  }
});

test("one floor alone keeps its index, and stands on the ground", async () => {
  const { scene } = await open(["--set", "floors.count=3"], ["--floor", "2"]);
  const floors = scene.getObjectByName("dungeon").children;
  assert.deepEqual(
    floors.map((floor) => [floor.name, floor.position.y]),
    [["floor_1", 0]],
  );
});

test("users' names arrive unchanged", async () => {
  const kind = '보물 "상자" <a&b> \\ [1]/-col';
  const opened = await open(["--set", `spawn.${kind}.per_room=1`]);
  assert.ok(opened.dungeon.floors[0].markers.some((marker) => marker.kind === kind));
  assertNodes(opened, 2, 3);
});

test("indices take 16 bits wherever they fit", async () => {
  // The sides of these pillars are one primitive.
  const aisle = `#${".".repeat(141)}#\n`;
  const pillars = `#${".#".repeat(70)}.#\n`;
  const wall = "#".repeat(143);
  const map = `${wall}\n${(aisle + pillars).repeat(70)}${aisle}${wall}`;
  const hall = ["map.width=400", "map.height=400", `prefab.hall.map=${map}`, "prefab.hall.min=1"];
  const widths = new Set();
  for (const recipe of [["--preset", "temple"], hall.flatMap((key) => ["--set", key])]) {
    (await open(recipe)).scene.traverse(({ geometry }) => {
      if (!geometry) return;
      const bytes = geometry.index.array.BYTES_PER_ELEMENT;
      assert.equal(bytes, geometry.attributes.position.count <= 0xffff ? 2 : 4);
      widths.add(bytes);
    });
  }
  assert.deepEqual([...widths].sort(), [2, 4]);
});
