import { cell, choice, integer, isIterable, isObject, list, refuse, text } from "./arguments.js";
import { type Core, type Locator, outOfMemory } from "./core.js";
import type { Pointer } from "./exports.js";
import { Floor } from "./floor.js";
import { POINT_KEYS, type NestedRecipeValues } from "./names.js";
import type { Twin } from "./pool.js";
import { migung_keys_names } from "./raw/constants.js";
import type { Cell, Warning } from "./types.js";

export type RecipeValue = string | number | boolean | readonly (string | number)[] | Cell;

/** A recipe, its values, its code, or pairs of any key and value, such as a Map. */
export type RecipeInput =
  | Recipe
  | NestedRecipeValues
  | string
  | Iterable<readonly [key: string, value: RecipeValue | undefined]>;

/** @internal */
export type Setting = [key: string, value: string, locator?: Locator];

/** A code, or pairs of text. */
type Changes = string | Setting[];

/** Deeper than any key, so that an object which holds itself is refused. */
const MOST_DEPTH = 32;

/** A promise that was not awaited has no keys, and would pass for the defaults. */
function isPlainObject(value: unknown): value is object {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** The core takes three decimals, which 0.1 + 0.2 and 1 / 3 do not have. */
function toThousandths(value: number): number {
  return Number.isInteger(value) ? value : Math.round(value * 1000) / 1000;
}

function spellScalar(key: string, value: unknown): string {
  if (typeof value === "string") return text(key, value, key);
  if (typeof value === "boolean" || typeof value === "bigint") return String(value);
  if (Number.isFinite(value)) return String(toThousandths(value as number));
  return refuse(key, value, "a number, a string, a boolean or an array", key);
}

function spell(key: string, value: unknown): string {
  if (!Array.isArray(value)) {
    if (!isObject(value) || !POINT_KEYS.test(key)) return spellScalar(key, value);
    const { x, y } = cell(key, value as Cell);
    return `${x},${y}`;
  }
  const separator = /\.(map|mask)$/.test(key) ? "\n" : ",";
  return Array.from(value, (item) => spellScalar(key, item)).join(separator);
}

function addSettings(settings: Setting[], key: string, value: unknown, depth: number): void {
  if (value === undefined) return;
  if (!isPlainObject(value) || value instanceof Recipe || POINT_KEYS.test(key)) {
    settings.push([text("a key", key), spell(key, value)]);
    return;
  }
  if (depth > MOST_DEPTH) refuse("the recipe", value, `at most ${MOST_DEPTH} levels deep`);
  for (const [name, inner] of Object.entries(value)) {
    addSettings(settings, `${key}.${name}`, inner, depth + 1);
  }
}

/** @internal */
export function changesOf(input: RecipeInput): Changes {
  if (input instanceof Recipe) return input.code;
  if (typeof input === "string") return text("the recipe code", input);
  if (!isIterable(input) && !isPlainObject(input)) {
    refuse("the recipe", input, "a plain object, a list of pairs or a recipe code");
  }
  const settings: Setting[] = [];
  for (const pair of isIterable(input) ? input : Object.entries(input)) {
    if (!Array.isArray(pair)) refuse("an entry of the recipe", pair, "a [key, value] pair");
    addSettings(settings, pair[0], pair[1], 1);
  }
  return settings;
}

/** A key that is set again no longer has the value that its file gave it. */
function forgetting(locator: Locator, changes: Changes): Locator {
  const keys = new Map(
    typeof changes === "string"
      ? new URLSearchParams(changes)
      : changes.map(([key, value]) => [key, value]),
  );
  return (report) => (keys.has(report.key ?? "") ? undefined : locator(report));
}

function apply(core: Core, recipe: Pointer, changes: Changes): void {
  const { c, error } = core;
  if (typeof changes === "string") {
    core.check(core.withString(changes, (code) => c.migung_recipe_set_code(recipe, code, error)));
    return;
  }
  for (const [, value, locator] of changes.filter(([key]) => key === "preset")) {
    const status = core.withString(value, (name) =>
      c.migung_recipe_use_preset(recipe, name, error),
    );
    core.locating(locator, () => core.check(status));
  }
  for (const [key, value, locator] of changes.filter(([key]) => key !== "preset")) {
    const set = (keyText: Pointer) =>
      core.withString(value, (valueText) => c.migung_recipe_set(recipe, keyText, valueText, error));
    core.locating(locator, () => core.check(core.withString(key, set)));
  }
}

/** A copy of `base`, or of the defaults if it is 0, with the changes made. */
function build(core: Core, base: Pointer, changes: Changes): Pointer {
  const recipe = core.made(base ? core.c.migung_recipe_copy(base) : core.c.migung_recipe_new());
  try {
    apply(core, recipe, changes);
    return recipe;
  } catch (error) {
    core.c.migung_recipe_free(recipe);
    throw error;
  }
}

/** A set of keys and values, each valid in itself. It never changes. */
export class Recipe {
  /** One line of `key=value&…`, with the keys that differ from their defaults, for a URL or a saved
   * game. Equal recipes have equal codes. */
  readonly code: string;
  readonly #core: Core;
  readonly #twin: Twin;
  readonly #locator: Locator | undefined;

  /** @internal */
  constructor(core: Core, changes: Changes, base: Pointer = 0, locator?: Locator) {
    const recipe = build(core, base, changes);
    this.#core = core;
    this.#locator = locator;
    this.#twin = core.recipes.adopt(recipe, 0, () => build(core, 0, this.code));
    this.code = core.written((buffer, size) => core.c.migung_recipe_code(recipe, buffer, size))!;
    Object.freeze(this);
  }

  /** @internal */
  get pointer(): Pointer {
    return this.#core.recipes.use(this.#twin);
  }

  /** @internal */
  get locator(): Locator | undefined {
    return this.#locator;
  }

  /** @internal */
  withLocated(settings: Setting[], locator: Locator): Recipe {
    return new Recipe(this.#core, settings, this.pointer, locator);
  }

  /** @internal */
  belongsTo(core: Core): boolean {
    return core === this.#core;
  }

  /** A key's value in its one canonical spelling, or undefined if the recipe has no such key. */
  get(key: string): string | undefined {
    const core = this.#core;
    return core.withString(text("the key", key), (name) =>
      core.written((buffer, size) => core.c.migung_recipe_get(this.pointer, name, buffer, size)),
    );
  }

  /** The keys that differ from their defaults, or all of them, in the option table's order. */
  entries(which: "changed" | "all" = "changed"): [key: string, value: string][] {
    const core = this.#core;
    const keys = choice("which", which, migung_keys_names);
    return core.collect(
      (key, value) => [core.string(key), core.string(value)],
      () => {
        if (core.c.js_recipe_visit(this.pointer, keys) !== 0) throw outOfMemory();
      },
    );
  }

  /** A new recipe with these keys changed. */
  with(changes: RecipeInput): Recipe {
    const spelt = changesOf(changes);
    const locator = this.#locator && forgetting(this.#locator, spelt);
    return new Recipe(this.#core, spelt, this.pointer, locator);
  }

  /** A new recipe in which these rooms of a floor stand as they are, whatever the seed. Each is an
   * index into `floor.rooms`, and becomes a prefab with `at`: kept_1, kept_2 and so on. */
  withRooms(floor: Floor, rooms: Iterable<number>): Recipe {
    const core = this.#core;
    if (!(floor instanceof Floor) || floor.core !== core) {
      refuse("the floor", floor, "a floor of a dungeon from the same load()");
    }
    const indices = list("rooms", rooms).map((room) => integer("a room", room));
    const draft = build(core, this.pointer, []);
    try {
      for (const room of indices) floor.keepRoom(draft, room);
      return new Recipe(core, [], draft, this.#locator);
    } finally {
      core.c.migung_recipe_free(draft);
    }
  }

  /** Throws if keys clash on every seed. It generates nothing. */
  validate(): void {
    const core = this.#core;
    const status = core.c.migung_recipe_validate(this.pointer, core.error);
    core.locating(this.#locator, () => core.check(status));
  }

  /** What is legal but surely not meant, such as a spawn rule for a misspelt role. */
  warnings(): Warning[] {
    const core = this.#core;
    return core.collect(
      (warning) => core.locating(this.#locator, () => core.report(warning)),
      () => core.c.js_recipe_warnings(this.pointer),
    );
  }

  toString(): string {
    return this.code;
  }

  toJSON(): string {
    return this.code;
  }
}
