// Tiles, as a stack of layers. Each picks runs of tiles and fills a shape for each run.
import type { TerrainKind } from "migung";
import { type Box, terrainAt, terrainKindsIn, type TerrainLook, type TileMap } from "../level";
import { tileTraits } from "../traits";
import { drawOverview } from "./overview";
import type { Painter } from "./painter";
import {
  boards,
  bottom,
  boulders,
  cast,
  grid,
  grown,
  ripples,
  type Shape,
  side,
  someTiles,
  specks,
  top,
  whole,
} from "./shapes";
import { theme } from "./theme";

const [ROCK, WALL, ROOM, CORRIDOR, WATER, CAVE, CRAG] = [1, 2, 4, 8, 16, 32, 64];
const GROUND = ROOM | CORRIDOR | CAVE;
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

interface Layer {
  color: string;
  on: number;
  shape: Shape;
  /** The classes that the neighbour above, below or to the left must be among. */
  above?: number;
  below?: number;
  left?: number;
  /** Whether it covers a tile with this terrain, or with none. */
  terrain?: (kind: TerrainKind | null) => boolean;
  /** The way in which a bridge must cross the water. */
  spans?: "east" | "south";
  fine?: true;
}

const groundLayers: Layer[] = [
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
  { color: theme.cave, on: CAVE, shape: whole },
  { color: theme.water, on: WATER, shape: whole },
];

const upperLayers: Layer[] = [
  { color: theme.grid, on: ROOM | CORRIDOR, shape: grid, fine: true },
  { color: theme.grid, on: CAVE, shape: specks, fine: true },
  { color: theme.ripple, on: WATER, shape: ripples, terrain: (kind) => !kind, fine: true },
  { color: theme.shadow, on: WATER, shape: top(0.25), above: GROUND },
  { color: theme.shadow, on: WATER, shape: side(0.07), left: GROUND },
  { color: theme.shadow, on: OPEN, shape: top(0.25), above: WALL },
  { color: theme.shadow, on: OPEN, shape: side(0.25), left: WALL },
];

const cragLayers: Layer[] = [
  { color: theme.shadow, on: CRAG, shape: boulders(0.66, -0.2) },
  { color: theme.ink, on: CRAG, shape: boulders(0.7) },
  { color: theme.cragFace, on: CRAG, shape: boulders(0.64) },
  { color: theme.crag, on: CRAG, shape: boulders(0.55, 0.1) },
  { color: theme.cragLight, on: CRAG, shape: boulders(0.24, 0.24), fine: true },
];

function layersOf(own: TerrainLook): Layer[] {
  const terrain = (kind: TerrainKind | null) => kind === own;
  const fill = { color: own.color, on: OPEN, shape: whole, terrain };
  if (own.isBridge) {
    const gaps = { color: theme.boardGap, on: GROUND, terrain, fine: true } as const;
    return [
      fill,
      { ...gaps, shape: boards(true), spans: "east" },
      { ...gaps, shape: boards(false), spans: "south" },
    ];
  }
  return [
    fill,
    { color: theme.glint, on: WATER, shape: ripples, terrain, fine: true },
    { color: theme.shadow, on: GROUND, shape: specks, terrain, fine: true },
  ];
}

/** A function from a tile's place to its class. Off the map is rock. */
function classifier({ tiles, natural, width, height }: TileMap) {
  return (x: number, y: number): number => {
    if (x < 0 || y < 0 || x >= width || y >= height) return ROCK;
    const built = cachedClassOf(tiles[y * width + x]);
    if (!natural?.[y * width + x] || built & (ROCK | WATER)) return built;
    return built === WALL ? CRAG : CAVE;
  };
}

function drawLayer(painter: Painter, map: TileMap, part: Box, layer: Layer): void {
  const { on, above, below, left, terrain, spans, shape } = layer;
  const classAt = classifier(map);
  const spanAt = (x: number, y: number) =>
    (classAt(x, y - 1) | classAt(x, y + 1)) & WATER ? "east" : "south";
  const covers = (x: number, y: number) =>
    classAt(x, y) & on &&
    (!above || classAt(x, y - 1) & above) &&
    (!below || classAt(x, y + 1) & below) &&
    (!left || classAt(x - 1, y) & left) &&
    (!terrain || terrain(terrainAt(map, { x, y }))) &&
    (!spans || spanAt(x, y) === spans);

  painter.context.fillStyle = layer.color;
  for (let y = part.y; y < part.y + part.h; y++) {
    for (let x = part.x; x < part.x + part.w; x++) {
      const first = x;
      while (x < part.x + part.w && covers(x, y)) x++;
      if (x > first) shape(painter, { x: first, y, w: x - first, h: 1 });
    }
  }
}

function partInSight(painter: Painter, { width, height }: TileMap): Box {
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

export function drawTiles(painter: Painter, map: TileMap): void {
  const part = partInSight(painter, map);
  const isTooSlow = !painter.omitsNothing && part.w * part.h > MOST_DETAILED_TILES;
  if (painter.tile < DEPTH_FROM || isTooSlow) {
    drawOverview(painter, map);
    return;
  }
  const layers = [
    ...groundLayers,
    ...terrainKindsIn(map).flatMap(layersOf),
    ...upperLayers,
    ...(map.natural ? cragLayers : []),
  ];
  for (const layer of layers) {
    if (!layer.fine || painter.tile >= TEXTURE_FROM) drawLayer(painter, map, part, layer);
  }
}
