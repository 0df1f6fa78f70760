// What a tile is called when it is pointed at.
import { type TerrainKind, Tile } from "migung";
import { doorLabel, leadOf } from "../draw/contents";
import { lockOf } from "../draw/locks";
import { type Box, type Floor, type Point, terrainAt, tileAt } from "../level";
import { tileTraits } from "../traits";

const tileLabels: Record<number, string | undefined> = {
  [Tile.Rock]: "rock",
  [Tile.Wall]: "wall",
  [Tile.Corridor]: "corridor",
  [Tile.Water]: "water or pit",
  [Tile.StairsUp]: "stairs up",
  [Tile.StairsDown]: "stairs down",
};

function holds(box: Box, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.w && y < box.y + box.h;
}

const shapeLabels: Record<string, string | undefined> = {
  round: "round room",
  cross: "cross-shaped room",
  l: "room shaped like an L",
  t: "room shaped like a T",
  pillared: "pillared hall",
};

/** Null for a rectangle or a prefab. */
export function shapeLabel(shape: string): string | null {
  return shape === "plain" ? null : (shapeLabels[shape] ?? shape);
}

export function terrainLabel({ name, cost }: TerrainKind): string {
  if (cost === 0) return `${name}, impassable`;
  return cost > 1 ? `${name}, cost ${cost}` : name;
}

/** What stands in the way on a tile that cannot be walked. */
export function groundLabel(floor: Floor, at: Point): string {
  const door = floor.doors.find((each) => holds(each, at));
  if (door) return `a ${doorLabel(door)}`;
  return terrainAt(floor, at)?.name ?? tileLabels[tileAt(floor, at)] ?? "the ground";
}

/** The index of the room that a tile is part of. A room's box may also hold rock and corridors. */
export function roomAt(floor: Floor, at: Point): number | undefined {
  const { built, passage } = tileTraits(tileAt(floor, at));
  const inRoom = built && (!passage || floor.doors.some((door) => holds(door, at)));
  const index = inRoom ? floor.rooms.findIndex((room) => holds(room, at)) : -1;
  return index < 0 ? undefined : index;
}

export function describeTile(floor: Floor, at: Point): string {
  const door = floor.doors.find((each) => holds(each, at));
  const room = floor.rooms[roomAt(floor, at) ?? -1];
  const marker = floor.markers.find(({ x, y }) => x === at.x && y === at.y);
  const lock = lockOf(floor, { lock: marker?.lock ?? door?.lock ?? null });
  const lead = door && leadOf(door);
  const terrain = terrainAt(floor, at);
  const facts = [
    `${at.x}, ${at.y}`,
    marker?.kind ?? (door && doorLabel(door)),
    !door && !terrain && tileLabels[tileAt(floor, at)],
    lock?.label("lock"),
    lead && `going ${lead}`,
    door && door.otherRoom !== null && "in a shared wall",
    terrain && terrainLabel(terrain),
    room && `${room.role} room`,
    room?.flow && `${room.flow} in the flow`,
    room && shapeLabel(room.shape),
    room?.prefab,
  ];
  return facts.filter(Boolean).join(" · ");
}
