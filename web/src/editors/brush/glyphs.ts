// What each character of a drawing is called, and how it looks.
import { hues, theme } from "../../draw/theme";

export interface Glyph {
  name: string;
  ground: string;
  ink: string;
}

const outside: Glyph = { name: "outside", ground: theme.rockShade, ink: theme.rockShade };

export const maskGlyphs = new Map<string, Glyph>([
  ["_", outside],
  [".", { name: "inside", ground: theme.room, ink: theme.room }],
]);

export const prefabGlyphs = new Map<string, Glyph>([
  ["#", { name: "wall", ground: theme.wallRim, ink: theme.wall }],
  [".", { name: "floor", ground: theme.room, ink: theme.room }],
  ["+", { name: "door", ground: theme.door, ink: theme.highlight }],
  ["~", { name: "water", ground: theme.water, ink: theme.highlight }],
  ["<", { name: "start", ground: theme.start, ink: theme.highlight }],
  [">", { name: "exit", ground: theme.exit, ink: theme.highlight }],
  ["_", outside],
]);

export const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"];

/** Whatever is not in the table looks like a letter. */
export function glyphIn(table: Map<string, Glyph>, character: string): Glyph {
  return table.get(character) ?? { name: `letter ${character}`, ground: hues.gold, ink: theme.ink };
}
