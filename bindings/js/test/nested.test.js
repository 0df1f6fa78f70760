import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "migung";
import { assertRefused } from "./support.js";

const { recipe } = await load();

test("groups of keys mean what dotted keys do, and the later of two wins", () => {
  const map = ["##+##", "#.A.#", "#####"];
  const nested = recipe({
    edition: 2,
    "map.width": 50,
    map: { width: 60, height: undefined },
    floors: { entry: { x: 3, y: 4 } },
    prefab: { shrine: { map, "markers.A": "altar" } },
    spawn: {},
  });
  const dotted = recipe({
    edition: 2,
    "map.width": 60,
    "floors.entry": "3,4",
    "prefab.shrine.map": map,
    "prefab.shrine.markers.A": "altar",
  });
  assert.equal(nested.code, dotted.code);
  assert.equal(nested.with({ map: { height: 33 } }).get("map.width"), "60");
});

test("a mistake in a group is named by its dotted key", () => {
  assertRefused(() => recipe({ map: { widht: 9 } }), /map\.width/, { key: "map.widht" });
  assertRefused(() => recipe({ map: { width: null } }), /null/, { key: "map.width" });
  const endless = {};
  endless.map = endless;
  assertRefused(() => recipe(endless), /32 levels/);
});

test("a number is rounded to thousandths, and text is not", () => {
  const share = (value) => recipe({ "doors.secret_share": value }).get("doors.secret_share");
  assert.deepEqual([0.1 + 0.2, 2 / 3, 1e-9, 0.9999].map(share), ["0.3", "0.667", "0", "1"]);
  assertRefused(() => share("0.3333"), /decimals/);
  assertRefused(() => recipe({ "map.width": 40.5 }), /40\.5/);
});
