// Room numbers, as real text over the map. Each goes near its room's middle, where it hides least.
import { type Box, type Floor, indicesIn, type Point } from "../../level";
import { tileTraits } from "../../traits";

/** What a number would hide, as the squared distance in tiles that it moves to avoid it. */
const [HIDES_WATER, HIDES_WALL, HIDES_MARKER] = [1, 12, 60];
/** For the tile beneath it, against the eight that it overlaps. */
const CENTRE_FACTOR = 8;

function clutterOf({ tiles, width, markers }: Floor): Uint8Array {
  const clutter = tiles.map((tile) => {
    const { opaque, walkable, passage } = tileTraits(tile);
    if (passage) return HIDES_MARKER;
    if (opaque) return HIDES_WALL;
    return walkable ? 0 : HIDES_WATER;
  });
  for (const { x, y } of markers) clutter[y * width + x] = HIDES_MARKER;
  return clutter;
}

function clearestSpot(room: Box, clutter: Uint8Array, width: number): Point {
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  let best = { x: room.x, y: room.y, cost: Infinity };
  for (const i of indicesIn(room, width)) {
    const [x, y] = [i % width, Math.floor(i / width)];
    const stray = (x - room.x - (room.w - 1) / 2) ** 2 + (y - room.y - (room.h - 1) / 2) ** 2;
    const hidden = around.reduce((sum, step) => sum + (clutter[i + step] ?? 0), 0);
    const cost = stray + hidden + CENTRE_FACTOR * clutter[i];
    if (cost < best.cost) best = { x, y, cost };
  }
  return best;
}

function shape(tag: string, attributes: Record<string, string | number>, text = ""): Element {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

export function roomNumbers(floor: Floor): Element {
  const clutter = clutterOf(floor);
  // Whole numbers are then the middles of tiles.
  const sheet = shape("svg", { viewBox: `-0.5 -0.5 ${floor.width} ${floor.height}` });
  floor.rooms.forEach((room, index) => {
    const { x, y } = clearestSpot(room, clutter, floor.width);
    const digits = String(index + 1);
    sheet.append(
      shape("circle", { cx: x, cy: y, r: 0.85 }),
      shape("text", { x, y, "font-size": Math.min(1.05, 1.85 / digits.length) }, digits),
    );
  });
  return sheet;
}
