import type { TerrainKind } from "migung";
import { doorLabel, drawContents, drawFlowIds, leadOf } from "../draw/contents";
import { lockOf } from "../draw/locks";
import { drawRing } from "../draw/partition";
import { type Box, type Floor, type Point, terrainAt, tileAt } from "../level";
import { tileTraits } from "../traits";
import type { Scene } from "./map-view";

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

export function describeTile(floor: Floor, at: Point): string {
  const { built, passage } = tileTraits(tileAt(floor, at));
  const door = floor.doors.find((each) => holds(each, at));
  const inRoom = built && (!passage || door !== undefined);
  const room = inRoom ? floor.rooms.find((each) => holds(each, at)) : undefined;
  const marker = floor.markers.find(({ x, y }) => x === at.x && y === at.y);
  const lock = lockOf(floor, { lock: marker?.lock ?? door?.lock ?? null });
  const lead = door && leadOf(door);
  const terrain = terrainAt(floor, at);
  const facts = [
    `${at.x}, ${at.y}`,
    marker?.kind ?? (door && doorLabel(door)),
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

/** The finished floor, with a ring round each room of one prefab. */
export function floorScene(floor: Floor, ringedPrefab?: string): Scene {
  return {
    map: floor,
    describe: (at) => describeTile(floor, at),
    drawOver(painter) {
      for (const room of floor.rooms) if (room.prefab === ringedPrefab) drawRing(painter, room);
      drawFlowIds(painter, floor);
      drawContents(painter, floor);
    },
  };
}
