export { load, type Migung } from "./migung.js";
export { MigungError, type Status } from "./error.js";
export { type DistanceField, UNREACHED } from "./field.js";
export type { Dungeon } from "./dungeon.js";
export type { Floor } from "./floor.js";
export type { Grid } from "./grid.js";
export type { View } from "./sight.js";
export type { World } from "./world.js";
export type { Recipe, RecipeInput, RecipeValue } from "./recipe.js";
export type { Measures, NestedRecipeValues, PresetName, RecipeValues } from "./names.js";
export * from "./types.js";
/** @internal */
export * as internal from "./internal.js";
