// Explains what the floor in view holds.
import { Tile } from "migung";
import { byId, contextOf, element } from "../dom";
import { doorLabel, type DoorLook, drawDoor, drawMarker, type MarkerLook } from "../draw/contents";
import { Painter } from "../draw/painter";
import { drawTerrain } from "../draw/terrain";
import { theme } from "../draw/theme";
import { type Floor, tileAt } from "../level";
import { doorKinds } from "../traits";

const SWATCH = 48;
const MOST_ENTRIES = 40;
const cell = { x: 0, y: 0, w: 1, h: 1 };

type Drawing = (painter: Painter) => void;

function doorSwatch(door: DoorLook): Drawing {
  return (painter) => {
    painter.fill(painter.pixels(cell), theme.corridor, SWATCH);
    drawDoor(painter, { ...door, ...cell, facing: "north" });
  };
}

function markerSwatch(marker: MarkerLook, tile: number): Drawing {
  return (painter) => drawMarker(painter, { ...marker, ...cell }, tile);
}

const waterSwatch: Drawing = (painter) => {
  drawTerrain(painter, { tiles: Uint8Array.of(Tile.Water), width: 1, height: 1 });
};

function markerLabel({ kind, lock }: MarkerLook, tile: number): string {
  if (tile === Tile.StairsUp) return "stairs up";
  if (tile === Tile.StairsDown) return "stairs down";
  return lock === null ? kind : `key ${lock + 1}`;
}

function entriesOf(floor: Floor): Map<string, Drawing> {
  const entries = new Map<string, Drawing>();
  const markers = new Map(
    floor.markers.map((marker) => [markerLabel(marker, tileAt(floor, marker)), marker]),
  );
  const add = ([label, marker]: [string, MarkerLook]) =>
    entries.set(label, markerSwatch(marker, tileAt(floor, marker)));
  const sorted = [...markers].sort(([a], [b]) => a.localeCompare(b));
  for (const kind of ["start", "exit", "key"])
    sorted.filter(([, marker]) => marker.kind === kind).forEach(add);
  for (const { name } of doorKinds()) {
    const door = floor.doors.find(({ kind }) => kind === name);
    if (door) entries.set(doorLabel(door), doorSwatch(door));
  }
  if (floor.tiles.includes(Tile.Water)) entries.set("water or pit", waterSwatch);
  sorted.forEach(add);
  return entries;
}

export function showLegend(floor: Floor): void {
  const items = [...entriesOf(floor)].slice(0, MOST_ENTRIES).map(([label, draw]) => {
    const swatch = element("canvas", { width: SWATCH, height: SWATCH });
    const tile = SWATCH * 0.7;
    const margin = (SWATCH - tile) / 2;
    draw(new Painter(contextOf(swatch), { left: margin, top: margin, tile }));
    return element("li", {}, swatch, label);
  });
  byId("legend").replaceChildren(...items);
}
