// Works out, from a finished floor, the step at which each of its tiles appears.
import { Tile } from "migung";
import { type Box, type Floor, indicesIn, type TileMap } from "../level";
import { tileTraits } from "../traits";

export interface Stage {
  name: "Cuts" | "Rooms" | "Corridors" | "Walls" | "Terrain" | "Contents";
  /** It has the steps from `after + 1` to `last`. */
  after: number;
  last: number;
}

function stagesOf(floor: Floor): Stage[] {
  const lengths = [
    ["Cuts", (floor.partition.length - 1) / 2],
    ["Rooms", floor.rooms.length],
    ["Corridors", floor.passages.length],
    ["Walls", 1],
    ["Terrain", Number(floor.terrain?.some(Boolean) ?? false)],
    ["Contents", 1],
  ] as const;
  let last = 0;
  return lengths.map(([name, length]) => ({ name, after: last, last: (last += length) }));
}

export class Construction {
  readonly stages: Stage[];
  readonly last: number;
  private readonly appearsAt: Int32Array;
  private readonly doorways: Set<number>;

  constructor(readonly floor: Floor) {
    this.stages = stagesOf(floor);
    const [, rooms, corridors, walls, , contents] = this.stages;
    this.last = contents.last;
    this.appearsAt = new Int32Array(floor.tiles.length).fill(walls.last);
    floor.rooms.forEach((room, index) => this.dateRoom(room, rooms.after + 1 + index));
    this.doorways = new Set(floor.doors.flatMap((door) => indicesIn(door, floor.width)));
    for (const door of floor.doors) {
      if (door.passage !== null) this.datePassage(door, corridors.after + 1 + door.passage);
    }
  }

  stageAt(step: number): Stage {
    return this.stages.find(({ last }) => step <= last) ?? this.stages[0];
  }

  mapAt(step: number): TileMap {
    const { width, height, tiles, terrain, terrainKinds, natural } = this.floor;
    const [, , , walls] = this.stages;
    return {
      width,
      height,
      natural,
      ...(step > walls.last && { terrain, terrainKinds }),
      tiles: tiles.map((tile, i) => (this.appearsAt[i] <= step ? tile : Tile.Rock)),
    };
  }

  /** A prefab's box may also hold corridors, which are dated afterwards. */
  private dateRoom(room: Box, step: number): void {
    for (const i of indicesIn(room, this.floor.width)) {
      if (!tileTraits(this.floor.tiles[i]).opaque) this.appearsAt[i] = step;
    }
  }

  private isCorridor(index: number): boolean {
    return tileTraits(this.floor.tiles[index] ?? Tile.Rock).passage && !this.doorways.has(index);
  }

  /** Floods the corridor from one of its doorways. */
  private datePassage(door: Box, step: number): void {
    const { width } = this.floor;
    const waiting = indicesIn(door, width);
    for (const i of waiting) this.appearsAt[i] = step;
    for (const i of waiting) {
      for (const next of [i - 1, i + 1, i - width, i + width]) {
        if (!this.isCorridor(next) || this.appearsAt[next] === step) continue;
        this.appearsAt[next] = step;
        waiting.push(next);
      }
    }
  }
}
