// The terrain's tileset: each kind's colour, with marks that suit it as in io/request/covers.c.
import type { Dungeon } from "../dungeon.js";
import type { TerrainKind } from "../types.js";
import { pngUrl } from "./png.js";

const SIDE = 16;
const DARK_BELOW = 150; // as the sum of red, green and blue
const CLEAR_LEAD = 12; // by which a channel must lead another to count

interface Texture {
  /** Of its marks: from -1 for black to 1 for white. */
  tint: number;
  /** What is drawn at each of `MARK_PLACES`, or null for the gaps between planks. */
  mark: string[] | null;
}

const MARK_PLACES = [
  { x: 1, y: 3 },
  { x: 8, y: 10 },
];
const RIPPLE: Texture = { tint: 0.4, mark: [" ##", "#  #  #", "    ##"] };
const TUFTS: Texture = { tint: -0.35, mark: ["  #", "# # #", " ###"] };
const STONES: Texture = { tint: -0.3, mark: [" ##", "####", " ##  #"] };
const ABYSS: Texture = { tint: 0, mark: [] };
const PLANKS: Texture = { tint: -0.55, mark: null };

function channelsOf({ color }: TerrainKind): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

function textureOf(dungeon: Dungeon, kind: TerrainKind): Texture {
  if (dungeon.recipe.get(`terrain.${kind.name}.place`) === "bridge") return PLANKS;
  const [red, green, blue] = channelsOf(kind);
  if (kind.cost === 0) return red + green + blue < DARK_BELOW ? ABYSS : RIPPLE;
  if (green >= red && green > blue + CLEAR_LEAD) return TUFTS;
  return blue > red + 3 * CLEAR_LEAD ? RIPPLE : STONES;
}

function isMarked({ mark }: Texture, x: number, y: number): boolean {
  if (!mark) return x % 4 === 0;
  return MARK_PLACES.some((place) => mark[y - place.y]?.[x - place.x] === "#");
}

function tinted(channels: number[], tint: number): number[] {
  const goal = tint < 0 ? 0 : 255;
  return channels.map((channel) => Math.round(channel + (goal - channel) * Math.abs(tint)));
}

export function drawTerrain(dungeon: Dungeon, tileSize: number): string | null {
  const kinds = dungeon.terrainKinds().slice(1);
  if (kinds.length === 0) return null;
  const textures = kinds.map((kind) => textureOf(dungeon, kind));
  // Two colours a kind: its own, and that of its marks.
  const palette = kinds
    .map(channelsOf)
    .flatMap((color, id) => [color, tinted(color, textures[id].tint)]);
  const steps = Array.from({ length: tileSize }, (_, at) => Math.floor((at * SIDE) / tileSize));
  const rowAt = (y: number) =>
    textures.flatMap((texture, id) => steps.map((x) => 2 * id + Number(isMarked(texture, x, y))));
  return pngUrl(steps.map(rowAt), palette);
}
