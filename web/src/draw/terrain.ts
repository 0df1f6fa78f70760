// Tiles, as a stack of layers. Each picks runs of tiles and fills a shape for each run. The light
// comes from the north-west.
import type { Box, Terrain } from "../level";
import { tileTraits } from "../traits";
import { drawOverview } from "./overview";
import type { Painter } from "./painter";
import { theme } from "./theme";

const [ROCK, WALL, ROOM, CORRIDOR, WATER] = [1, 2, 4, 8, 16];
const GROUND = ROOM | CORRIDOR;
const OPEN = GROUND | WATER;

/** The smallest tiles, in pixels, at which a detail is more than noise. */
const DEPTH_FROM = 5;
const TEXTURE_FROM = 9;
/** With more tiles than this in sight, flat colours keep dragging smooth. */
const MOST_DETAILED_TILES = 40_000;

function classOf(tile: number): number {
  const { built, opaque, walkable, passage } = tileTraits(tile);
  if (!built) return ROCK;
  if (opaque) return WALL;
  if (!walkable) return WATER;
  return passage ? CORRIDOR : ROOM;
}

/** By tile. Each is worked out when it is first drawn. */
const classes = new Uint8Array(256);

function cachedClassOf(tile: number): number {
  return (classes[tile] ||= classOf(tile));
}

/** Fills part of a run of tiles, which is given in tiles. */
type Shape = (painter: Painter, run: Box) => void;

interface Layer {
  color: string;
  on: number;
  shape: Shape;
  /** The classes that the neighbour above, below or to the left must be among. */
  above?: number;
  below?: number;
  left?: number;
  fine?: true;
}

/** A shape made from a run's box in pixels, and a share of a tile in pixels. */
function sized(make: (box: Box, size: number) => Box): (share: number) => Shape {
  return (share) => (painter, run) => {
    const { x, y, w, h } = make(painter.pixels(run), share && painter.share(share));
    painter.context.fillRect(x, y, w, h);
  };
}

const grown = sized(({ x, y, w, h }, by) => ({
  x: x - by,
  y: y - by,
  w: w + 2 * by,
  h: h + 2 * by,
}));
const cast = sized((box, by) => ({ ...box, w: box.w + by, h: box.h + by }));
const top = sized((box, h) => ({ ...box, h }));
const side = sized((box, w) => ({ ...box, w }));
const bottom = sized((box, h) => ({ ...box, y: box.y + box.h - h, h }));
const whole = grown(0);

/** A number that looks random, but depends on the tile's place alone. */
function scatter(x: number, y: number): number {
  let hash = Math.imul(x, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ y, 0x85ebca6b);
  return Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35) >>> 16;
}

const grid: Shape = (painter, run) => {
  const { x, y, w, h } = painter.pixels(run);
  const line = painter.share(0.04);
  painter.context.fillRect(x, y, w, line);
  for (let column = run.x; column < run.x + run.w; column++)
    painter.context.fillRect(painter.x(column), y + line, line, h - line);
};

const someTiles: Shape = (painter, { x: first, y, w }) => {
  for (let x = first; x < first + w; x++)
    if (scatter(x, y) % 6 === 0) whole(painter, { x, y, w: 1, h: 1 });
};

const ripples: Shape = (painter, { x: first, y, w }) => {
  for (let x = first; x < first + w; x++) {
    const chance = scatter(x, y);
    const left = painter.x(x + 0.15 + 0.1 * (chance % 4));
    const level = painter.y(y + 0.35 + 0.2 * ((chance >> 2) % 3));
    painter.context.fillRect(left, level, painter.share(0.35), painter.share(0.04));
  }
};

const layers: Layer[] = [
  { color: theme.rockShade, on: WALL, shape: cast(0.32) },
  { color: theme.wall, on: WALL, shape: whole },
  { color: theme.wallRim, on: WALL, shape: top(0.07), above: ROCK, fine: true },
  { color: theme.wallRim, on: WALL, shape: side(0.07), left: ROCK, fine: true },
  { color: theme.wallRim, on: OPEN, shape: grown(0.16), fine: true },
  { color: theme.wallRim, on: WALL, shape: bottom(0.5), below: OPEN, fine: true },
  { color: theme.wallFace, on: WALL, shape: bottom(0.42), below: OPEN },
  { color: theme.wallJoint, on: WALL, shape: grid, fine: true },
  { color: theme.ink, on: OPEN, shape: grown(0.07) },
  { color: theme.corridor, on: CORRIDOR, shape: whole },
  { color: theme.room, on: ROOM, shape: whole },
  { color: theme.wornStone, on: ROOM, shape: someTiles, fine: true },
  { color: theme.grid, on: GROUND, shape: grid, fine: true },
  { color: theme.water, on: WATER, shape: whole },
  { color: theme.ripple, on: WATER, shape: ripples, fine: true },
  { color: theme.shadow, on: WATER, shape: top(0.25), above: GROUND },
  { color: theme.shadow, on: WATER, shape: side(0.07), left: GROUND },
  { color: theme.shadow, on: OPEN, shape: top(0.25), above: WALL },
  { color: theme.shadow, on: OPEN, shape: side(0.25), left: WALL },
];

function drawLayer(
  painter: Painter,
  { tiles, width, height }: Terrain,
  part: Box,
  layer: Layer,
): void {
  const { on, above, below, left, shape } = layer;
  const classAt = (x: number, y: number) =>
    x < 0 || y < 0 || y >= height ? ROCK : cachedClassOf(tiles[y * width + x]);
  const covers = (x: number, y: number) =>
    classAt(x, y) & on &&
    (!above || classAt(x, y - 1) & above) &&
    (!below || classAt(x, y + 1) & below) &&
    (!left || classAt(x - 1, y) & left);

  painter.context.fillStyle = layer.color;
  for (let y = part.y; y < part.y + part.h; y++) {
    for (let x = part.x; x < part.x + part.w; x++) {
      const first = x;
      while (x < part.x + part.w && covers(x, y)) x++;
      if (x > first) shape(painter, { x: first, y, w: x - first, h: 1 });
    }
  }
}

function partInSight(painter: Painter, { width, height }: Terrain): Box {
  const sight = painter.visible();
  const x = Math.max(0, sight.x);
  const y = Math.max(0, sight.y);
  return {
    x,
    y,
    w: Math.min(width, sight.x + sight.w) - x,
    h: Math.min(height, sight.y + sight.h) - y,
  };
}

export function drawTerrain(painter: Painter, terrain: Terrain): void {
  const part = partInSight(painter, terrain);
  if (painter.tile < DEPTH_FROM || part.w * part.h > MOST_DETAILED_TILES) {
    drawOverview(painter, terrain);
    return;
  }
  for (const layer of layers) {
    if (!layer.fine || painter.tile >= TEXTURE_FROM) drawLayer(painter, terrain, part, layer);
  }
}
