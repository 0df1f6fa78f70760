// Dungeon JSON, read with the command's rules and messages.
import type { Core } from "../core.js";
import { Dungeon } from "../dungeon.js";
import { MigungError } from "../error.js";
import type { Pointer } from "../exports.js";
import { Origin } from "../origin.js";
import { Recipe } from "../recipe.js";
import { FORMAT, VERSION } from "./attributes.js";
import { Field } from "./field.js";
import { FloorReader, type Head } from "./floors.js";
import { parse } from "./parse.js";

function reviewFormat(core: Core, root: Field): void {
  const format = root.member("format");
  if (format.value !== FORMAT) format.refuse(`is not "${FORMAT}", so this is no dungeon`);
  const version = root.member("version");
  const number = version.number();
  if (number !== VERSION) {
    const release = core.string(core.c.migung_version());
    const advice = number > VERSION ? "; use a later migung" : "";
    version.refuse(`is ${number}, but migung ${release} reads version ${VERSION} only${advice}`);
  }
  const excerpt = root.member("excerpt");
  if (excerpt.isGiven) {
    excerpt.refuse(
      "marks this as one floor of several, which cannot be read back; write the dungeon without --floor",
    );
  }
}

function readRecipe(core: Core, field: Field, keys: string[]): Recipe {
  if (keys.includes("preset")) field.member("preset").refuse("is no key; give the preset's keys");
  const pairs = keys.map((key): [string, string] => [key, field.member(key).text()]);
  return field.blame(() => new Recipe(core, pairs));
}

function readSide(root: Field, side: "width" | "height", recipe: Recipe): number {
  const field = root.member(side);
  const stated = Number(recipe.get(`map.${side}`));
  if (field.number() === stated) return stated;
  return field.refuse(
    `is ${field.value}, but the recipe's map.${side} is ${stated}; make them agree`,
  );
}

function readHead(root: Field, recipe: Recipe, keys: string[]): Head {
  const has = (pattern: RegExp) => keys.some((key) => pattern.test(key));
  return {
    width: readSide(root, "width", recipe),
    height: readSide(root, "height", recipe),
    hasFlow: has(/^flow\./),
    hasPlaces: has(/^shapes\.|^map\.mask$/),
    hasTerrain: has(/^terrain\./),
  };
}

/** It takes the builder over. */
function build(core: Core, builder: Pointer, head: Head, floors: Field): Pointer {
  try {
    const reader = new FloorReader(core, builder, head);
    for (const floor of floors.items()) reader.add(floor.object());
    return core.result(core.c.migung_builder_finish(builder, core.out, core.error));
  } finally {
    core.c.migung_builder_free(builder);
  }
}

function reviewHash(field: Field, actual: string): void {
  if (!field.isGiven) return;
  const stated = field.text();
  if (!/^[\da-f]{16}$/i.test(stated)) field.refuse("must be 16 hex digits, or be left out");
  if (stated.toLowerCase() === actual) return;
  throw new MigungError(
    `hash is ${stated}, but the contents hash to ${actual}; if the file was edited on purpose, remove the hash`,
    "unsound",
  );
}

export function readDungeon(
  core: Core,
  file: string | Uint8Array,
  seedOf: (digits: string) => bigint,
): Dungeon {
  const root = new Field(parse(file));
  reviewFormat(core, root);
  const digits = root.member("seed").text();
  const seed = root.member("seed").blame(() => seedOf(digits));
  const keys = Object.keys(root.member("recipe").object().value as object);
  const recipe = readRecipe(core, root.member("recipe"), keys);
  const head = readHead(root, recipe, keys);
  const newBuilder = () => core.made(core.c.migung_builder_new(recipe.pointer, seed));
  const origin = Origin.built(core, () => build(core, newBuilder(), head, root.member("floors")));
  const dungeon = new Dungeon(core, recipe, seed, origin);
  reviewHash(root.member("hash"), dungeon.hash);
  return dungeon;
}
