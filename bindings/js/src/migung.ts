import { integer, refuse, text } from "./arguments.js";
import { Core } from "./core.js";
import { Dungeon } from "./dungeon.js";
import { Grid } from "./grid.js";
import { readDungeon } from "./json/read.js";
import { writeDungeon } from "./json/write.js";
import { MIGUNG_BLOB_COUNT } from "./raw/constants.js";
import { changesOf, Recipe, type RecipeInput } from "./recipe.js";
import { readMetrics, readOptions, readPresets } from "./tables.js";
import { copyCosts, newGrid } from "./costs.js";
import { doorKindsOf, doorTraitsReader, readTileKinds, tileTraitsReader } from "./traits.js";
import type {
  DoorKind,
  DoorTraits,
  MetricInfo,
  OptionInfo,
  PresetInfo,
  Seed,
  TileTraits,
} from "./types.js";

/** The library. Its functions need no `this`, so `const { generate } = await load()` works. */
export interface Migung {
  readonly version: string;
  /** The keys that every recipe has. */
  readonly options: readonly OptionInfo[];
  /** The keys of prefabs and spawn rules, such as "prefab.NAME.map". Capitals stand for your own. */
  readonly patterns: readonly OptionInfo[];
  readonly presets: readonly PresetInfo[];
  readonly metrics: readonly MetricInfo[];
  /** For each "blob" autotile, the "neighbours" mask that its picture must show. */
  readonly blobMasks: readonly number[];
  readonly tileKinds: readonly TileTraits[];
  readonly doorKinds: readonly DoorTraits[];

  /** What a byte of `Floor.tiles` is. One that is no tile is like rock, under the name "unknown". */
  tileTraits(tile: number): TileTraits;
  /** What a door of this `kind` is. */
  doorTraits(kind: DoorKind): DoorTraits;
  /** The defaults with these keys changed. It throws for a key or value that is wrong in itself. */
  recipe(input?: RecipeInput): Recipe;
  /** The dungeon of a recipe and a seed: the same one on every platform and in every release. */
  generate(recipe: RecipeInput, seed: Seed): Dungeon;
  /** The dungeon in a file of dungeon JSON, from its text or its bytes. It is not generated again.
   * One that breaks a guarantee opens too, and may lack a `start` or an `exit`: call `check`. */
  readDungeon(file: string | Uint8Array): Dungeon;
  /** Dungeon JSON, with any edits: the same text as the command writes. */
  writeDungeon(dungeon: Dungeon): string;
  /** The seed of any text, such as a date or a player's word. Digits give their own number.
   * Otherwise white space at either end and the case of A to Z make no difference. */
  seedFromText(text: string): bigint;
  /** An unrelated seed for each number, such as a depth or a day. */
  deriveSeed(seed: Seed, number: bigint | number): bigint;
  /** A grid for a map of your own. `terrain` is a cost for each cell, row after row, and is copied.
   * Without it, every cell is plain ground. */
  grid(width: number, height: number, terrain?: ArrayLike<number>): Grid;
}

function unsigned(name: string, value: bigint | number, kinds: string): bigint {
  if (typeof value !== "bigint" && !Number.isSafeInteger(value)) refuse(name, value, kinds);
  const whole = BigInt(value);
  if (BigInt.asUintN(64, whole) !== whole) refuse(name, value, "from 0 to 18446744073709551615");
  return whole;
}

function readSeed(core: Core, seed: Seed): bigint {
  if (typeof seed === "string") {
    const { c, out, error } = core;
    core.check(
      core.withString(text("the seed", seed), (digits) => c.migung_seed_parse(digits, out, error)),
    );
    return core.view.getBigUint64(out >>> 0, true);
  }
  return unsigned("the seed", seed, "a bigint, a string of digits or a safe integer");
}

function seedFromText(core: Core, words: string): bigint {
  return BigInt.asUintN(64, core.withString(text("the text", words), core.c.migung_seed_from_text));
}

function deriveSeed(core: Core, seed: Seed, number: bigint | number): bigint {
  const whole = unsigned("the number", number, "a bigint or a safe integer");
  return BigInt.asUintN(64, core.c.migung_seed_derive(readSeed(core, seed), whole));
}

/** Remembers its last answer, so that a loop over seeds reads its recipe only once. */
function recipeReader(core: Core): (input?: RecipeInput) => Recipe {
  let last: { spelling: string; recipe: Recipe } | undefined;
  return (input = "") => {
    if (input instanceof Recipe && input.belongsTo(core)) return input;
    const changes = changesOf(input);
    const spelling = JSON.stringify(changes);
    if (last?.spelling !== spelling) last = { spelling, recipe: new Recipe(core, changes) };
    return last.recipe;
  };
}

function generate(core: Core, recipe: Recipe, seed: bigint): Dungeon {
  return core.locating(recipe.locator, () => new Dungeon(core, recipe, seed));
}

function makeGrid(core: Core, width: number, height: number, terrain?: ArrayLike<number>): Grid {
  integer("width", width);
  integer("height", height);
  const given = terrain === undefined ? undefined : copyCosts(terrain, width, height);
  const grid = newGrid(core, width, height, given);
  const costs = given ?? new Uint8Array(width * height).fill(1);
  return new Grid(core, grid, { width, height, costs, blocked: new Map() });
}

/** Starts the library. Each call gives an instance with a memory of its own; one is enough. */
export async function load(): Promise<Migung> {
  const core = await Core.start();
  const { c } = core;
  const recipe = recipeReader(core);
  return {
    version: core.string(c.migung_version()),
    options: readOptions(core, c.migung_option_at),
    patterns: readOptions(core, c.migung_option_pattern_at),
    presets: readPresets(core),
    metrics: readMetrics(core),
    blobMasks: Array.from({ length: MIGUNG_BLOB_COUNT }, (_, index) => c.migung_blob_mask(index)),
    tileKinds: readTileKinds(core),
    doorKinds: doorKindsOf(core),
    tileTraits: tileTraitsReader(core),
    doorTraits: doorTraitsReader(core),
    recipe,
    generate: (input, seed) => generate(core, recipe(input), readSeed(core, seed)),
    readDungeon: (file) => readDungeon(core, file, (digits) => readSeed(core, digits)),
    writeDungeon,
    seedFromText: (words) => seedFromText(core, words),
    deriveSeed: (seed, number) => deriveSeed(core, seed, number),
    grid: (width, height, terrain) => makeGrid(core, width, height, terrain),
  };
}
