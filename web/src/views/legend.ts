// Explains what the floor in view holds.
import { Tile } from "migung";
import { byId, contextOf, element } from "../dom";
import {
  doorLabel,
  type DoorLook,
  drawDoor,
  drawMarker,
  isBareMouth,
  type MarkerLook,
} from "../draw/contents";
import { type LockLook, lockOf } from "../draw/locks";
import { Painter } from "../draw/painter";
import { drawTiles } from "../draw/tiles";
import { theme } from "../draw/theme";
import { type Floor, terrainKindsIn, type TerrainLook, tileAt } from "../level";
import { doorKinds } from "../traits";
import { terrainLabel } from "./labels";

const SWATCH = 48;
const MOST_ENTRIES = 40;
const cell = { x: 0, y: 0, w: 1, h: 1 };

type Drawing = (painter: Painter) => void;

function doorSwatch(door: DoorLook, lock: LockLook | null): Drawing {
  return (painter) => {
    painter.fill(painter.pixels(cell), theme.corridor, SWATCH);
    drawDoor(painter, { ...door, ...cell, facing: "north" }, lock);
  };
}

function markerSwatch(marker: MarkerLook, tile: number, lock: LockLook | null): Drawing {
  return (painter) => drawMarker(painter, { ...marker, ...cell }, tile, lock);
}

const waterSwatch: Drawing = (painter) => {
  drawTiles(painter, { tiles: Uint8Array.of(Tile.Water), width: 1, height: 1 });
};

function terrainSwatch(kind: TerrainLook): Drawing {
  const tiles = Uint8Array.of(kind.cost === 0 ? Tile.Water : Tile.Floor);
  const map = { tiles, terrain: Uint8Array.of(1), terrainKinds: [kind, kind], width: 1, height: 1 };
  return (painter) => drawTiles(painter, map);
}

function markerLabel(floor: Floor, marker: MarkerLook): string {
  const tile = tileAt(floor, marker);
  if (tile === Tile.StairsUp) return "stairs up";
  if (tile === Tile.StairsDown) return "stairs down";
  return lockOf(floor, marker)?.label("key") ?? marker.kind;
}

function entriesOf(floor: Floor): Map<string, Drawing> {
  const entries = new Map<string, Drawing>();
  const markers = new Map(floor.markers.map((marker) => [markerLabel(floor, marker), marker]));
  const add = ([label, marker]: [string, MarkerLook]) =>
    entries.set(label, markerSwatch(marker, tileAt(floor, marker), lockOf(floor, marker)));
  const sorted = [...markers].sort(([a], [b]) => a.localeCompare(b));
  for (const kind of ["start", "exit", "key"])
    sorted.filter(([, marker]) => marker.kind === kind).forEach(add);
  for (const { name } of doorKinds()) {
    for (const door of floor.doors.filter(
      (each) => each.kind === name && !isBareMouth(floor, each),
    )) {
      const lock = lockOf(floor, door);
      const label = floor.flow && lock ? lock.label("lock") : doorLabel(door);
      if (!entries.has(label)) entries.set(label, doorSwatch(door, lock));
    }
  }
  if (floor.tiles.some((tile, i) => tile === Tile.Water && !floor.terrain?.[i]))
    entries.set("water or pit", waterSwatch);
  for (const kind of terrainKindsIn(floor)) entries.set(terrainLabel(kind), terrainSwatch(kind));
  sorted.forEach(add);
  return entries;
}

export function legendItems(floor: Floor): HTMLLIElement[] {
  return [...entriesOf(floor)].slice(0, MOST_ENTRIES).map(([label, draw]) => {
    const swatch = element("canvas", { width: SWATCH, height: SWATCH });
    const tile = SWATCH * 0.7;
    const margin = (SWATCH - tile) / 2;
    draw(new Painter(contextOf(swatch), { left: margin, top: margin, tile }));
    return element("li", {}, swatch, label);
  });
}

export function showLegend(floor: Floor): void {
  byId("legend").replaceChildren(...legendItems(floor));
}
