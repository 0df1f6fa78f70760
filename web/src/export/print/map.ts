// A floor in a style that spares ink: black lines, hatched walls and pale colours.
import { drawContents } from "../../draw/contents";
import type { Painter } from "../../draw/painter";
import { grid, grown, type Shape, whole } from "../../draw/shapes";
import { theme } from "../../draw/theme";
import { type Floor, terrainKindsIn } from "../../level";
import { tileTraits } from "../../traits";
import { blankSheet, tileThatFits } from "../canvas";

/** About 200 to the inch, at the largest squares. */
const TILE = 48;
/** Shared by all floors, as they are all held at once. */
const MOST_PIXELS = 2 ** 26;
const PAPER = "#ffffff";
const HATCHING = "#9a9a9a";
const GRID = "#b4bcc4";
const INK = "#000000";
const WASH = 0.6;
const DETAIL_FROM = 6;

export function paled(color: string): string {
  const channels = color.match(/\w\w/g)!.map((digits) => parseInt(digits, 16));
  const washed = channels.map((value) => Math.round(value + (255 - value) * WASH));
  return `#${washed.map((value) => value.toString(16)).join("")}`;
}

const hatching: Shape = (painter, run) => {
  const { context } = painter;
  context.strokeStyle = context.fillStyle;
  context.lineWidth = painter.share(0.04);
  context.beginPath();
  for (let x = run.x; x < run.x + run.w; x++) {
    for (const reach of [0.5, 1]) {
      context.moveTo(painter.x(x), painter.y(run.y + reach));
      context.lineTo(painter.x(x + reach), painter.y(run.y));
    }
    context.moveTo(painter.x(x + 0.5), painter.y(run.y + 1));
    context.lineTo(painter.x(x + 1), painter.y(run.y + 0.5));
  }
  context.stroke();
};

/** `covers` takes a tile's index. */
type Layer = [color: string, shape: Shape, covers: (i: number) => boolean];

function drawLayer(painter: Painter, { width, height }: Floor, [color, shape, covers]: Layer) {
  painter.context.fillStyle = color;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const first = x;
      while (x < width && covers(y * width + x)) x++;
      if (x > first) shape(painter, { x: first, y, w: x - first, h: 1 });
    }
  }
}

function layersOf(floor: Floor, isDetailed: boolean): Layer[] {
  const traitsAt = (i: number) => tileTraits(floor.tiles[i]);
  const isWall = (i: number) => traitsAt(i).built && traitsAt(i).opaque;
  const isOpen = (i: number) => !traitsAt(i).opaque;
  const terrain = terrainKindsIn(floor).map((kind): Layer => {
    return [kind.color, whole, (i) => floor.terrainKinds![floor.terrain![i]] === kind];
  });
  return [
    [HATCHING, hatching, (i) => isDetailed && isWall(i)],
    [INK, grown(0.14), isOpen],
    [PAPER, whole, isOpen],
    [paled(theme.water), whole, (i) => isOpen(i) && !traitsAt(i).walkable],
    ...terrain,
    [GRID, grid, (i) => isDetailed && isOpen(i)],
  ];
}

export function drawMap(floor: Floor): HTMLCanvasElement {
  const tile = tileThatFits(floor, TILE, MOST_PIXELS / floor.floorCount);
  const painter = blankSheet(floor, tile, PAPER);
  for (const layer of layersOf(floor, tile >= DETAIL_FROM)) drawLayer(painter, floor, layer);
  drawContents(painter, floor);
  return painter.context.canvas;
}
