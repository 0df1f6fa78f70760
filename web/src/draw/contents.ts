// Doors and markers.
import { Tile } from "migung";
import { type Box, type Door, type Floor, type Marker, type Point, tileAt } from "../level";
import { doorTraits } from "../traits";
import { type Icon, icons } from "./icons";
import { type LockLook, lockOf } from "./locks";
import type { Painter } from "./painter";
import { lookOf } from "./symbols";
import { theme } from "./theme";

/** The smallest tiles, in pixels, at which a detail is more than noise. */
const CONTENTS_FROM = 4;
const FRAMES_FROM = 6;
const NAMES_FROM = 8;
/** More than this in sight would be a blur, and slow to draw. */
const MOST_IN_SIGHT = 5000;

export type DoorLook = Pick<Door, keyof Box | "kind" | "lock" | "facing">;
export type MarkerLook = Pick<Marker, keyof Point | "kind" | "lock">;

const opposites = { north: "south", east: "west", south: "north", west: "east" } as const;

/** The direction in which a one-way door is passed. */
export function leadOf(door: DoorLook) {
  return doorTraits(door).oneWay ? opposites[door.facing] : null;
}

export function isUpright({ w, h, facing }: DoorLook): boolean {
  return w === h ? facing === "east" || facing === "west" : h > w;
}

export function doorColor(lock: LockLook | null): string {
  return lock?.color ?? theme.door;
}

/** "door", "arch", "locked door", "secret door" or "one-way door". */
export function doorLabel(door: DoorLook): string {
  const { name, locked, hidden, oneWay } = doorTraits(door);
  if (oneWay) return "one-way door";
  return locked || hidden ? `${name} door` : name;
}

/** An open way into a cave, which nobody gave a frame. */
export function isBareMouth({ rooms }: Floor, door: Door): boolean {
  return rooms[door.room].shape === "cave" && !doorTraits(door).hasLeaf;
}

export function drawSecretSign(painter: Painter, at: Point & Partial<Box>): void {
  painter.icon(icons.secret, theme.secret, painter.middle(at), painter.tile * 1.15);
}

/** The wall that players see, with a sign for whoever runs the game. */
function drawHiddenDoor(painter: Painter, door: DoorLook): void {
  const isTiny = painter.tile < FRAMES_FROM;
  painter.fill(painter.pixels(door), isTiny ? theme.secret : theme.wall);
  if (!isTiny) drawSecretSign(painter, door);
}

function drawFrame(painter: Painter, door: DoorLook, lock: LockLook | null): void {
  const { hasLeaf } = doorTraits(door);
  const box = painter.pixels(door);
  if (painter.tile < FRAMES_FROM) {
    if (hasLeaf) painter.fill(box, doorColor(lock));
    return;
  }
  const upright = isUpright(door);
  const span = upright ? box.h : box.w;
  const drawPiece = (start: number, length: number, color: string) => {
    const inset = painter.share(0.32);
    const piece = upright
      ? { x: box.x + inset, y: box.y + start, w: box.w - 2 * inset, h: length }
      : { x: box.x + start, y: box.y + inset, w: length, h: box.h - 2 * inset };
    painter.fill(piece, theme.ink, painter.share(0.05));
    painter.fill(piece, color);
  };
  if (!hasLeaf) {
    const post = painter.share(0.12);
    drawPiece(0, post, theme.wallRim);
    drawPiece(span - post, post, theme.wallRim);
    return;
  }
  const firstLeaf = door.w * door.h > 1 ? Math.round(span / 2) : span;
  drawPiece(0, firstLeaf, doorColor(lock));
  if (firstLeaf < span) drawPiece(firstLeaf, span - firstLeaf, doorColor(lock));
  if (lock)
    painter.icon(
      lock.small ? icons.keyhole : icons.padlock,
      lock.color,
      painter.middle(door),
      painter.tile,
    );
}

export function drawDoor(painter: Painter, door: DoorLook, lock: LockLook | null): void {
  if (doorTraits(door).hidden) return drawHiddenDoor(painter, door);
  drawFrame(painter, door, lock);
  const lead = leadOf(door);
  if (lead) painter.icon(icons[lead], theme.oneWay, painter.middle(door), painter.tile * 1.4);
}

/** Above a named key or its door. */
export function drawLockName(
  painter: Painter,
  at: Point & Partial<Box>,
  lock: LockLook | null,
): void {
  if (!lock?.name || painter.tile < NAMES_FROM) return;
  const above = { x: painter.middle(at).x, y: painter.y(at.y - 0.6) };
  painter.tag(lock.name, lock.color, above, Math.max(10, painter.share(0.6)));
}

/** Each room's id in the flow, along its north side. */
export function drawFlowIds(painter: Painter, { rooms }: Floor): void {
  if (painter.tile < NAMES_FROM) return;
  for (const { x, y, w, flow } of painter.inSight(rooms)) {
    const at = painter.middle({ x, y, w });
    if (flow) painter.tag(flow, `${theme.overlay}c8`, at, Math.max(10, painter.share(0.7)));
  }
}

/** Larger than a tile, to be the first thing that the eye finds. */
export function drawBadge(painter: Painter, at: Point, color: string, icon: Icon = {}): void {
  const middle = painter.middle(at);
  const radius = Math.max(3, painter.tile * 0.62);
  painter.disc(middle, radius * 1.9, `${color}38`);
  painter.disc(middle, radius + painter.share(0.09), theme.highlight);
  painter.disc(middle, radius, color);
  painter.icon(icon, color, middle, radius * 1.65);
}

export function isEnd({ kind }: MarkerLook): boolean {
  return kind === "start" || kind === "exit";
}

/** `tile` is the one under the marker, which tells stairs from the dungeon's own ends. */
export function drawMarker(
  painter: Painter,
  marker: MarkerLook,
  tile: number,
  lock: LockLook | null,
): void {
  if (marker.kind === "start") {
    drawBadge(painter, marker, theme.start, tile === Tile.StairsUp ? icons.up : icons.start);
  } else if (marker.kind === "exit") {
    drawBadge(painter, marker, theme.exit, tile === Tile.StairsDown ? icons.down : icons.exit);
  } else if (lock) {
    painter.icon(
      lock.small ? icons.smallKey : icons.key,
      lock.color,
      painter.middle(marker),
      painter.tile * 1.25,
    );
  } else {
    const { icon, color, number } = lookOf(marker.kind);
    painter.icon(icon, color, painter.middle(marker), painter.tile * 1.05);
    if (number) painter.tag(String(number), color, painter.middle(marker), painter.share(0.5));
  }
}

export function drawContents(painter: Painter, floor: Floor): void {
  const worthDrawing = <Thing extends Point>(things: readonly Thing[]) => {
    if (painter.omitsNothing) return things;
    const seen = painter.tile >= CONTENTS_FROM ? painter.inSight(things) : [];
    return seen.length <= MOST_IN_SIGHT ? seen : [];
  };
  for (const door of worthDrawing(floor.doors))
    if (!isBareMouth(floor, door)) drawDoor(painter, door, lockOf(floor, door));
  const others = worthDrawing(floor.markers).filter((marker) => !isEnd(marker));
  for (const marker of [...floor.markers.filter(isEnd), ...others])
    drawMarker(painter, marker, tileAt(floor, marker), lockOf(floor, marker));
  for (const thing of [...worthDrawing(floor.doors), ...others])
    drawLockName(painter, thing, lockOf(floor, thing));
}
