// What the player knows of one floor, and what they have changed on it.
import { type Direction, type Grid, type Migung, Tile, type View } from "migung";
import {
  type Box,
  type Door,
  type Floor,
  indicesIn,
  type Marker,
  type Point,
  terrainAt,
  tileAt,
} from "../level";
import { doorTraits, tileTraits } from "../traits";
import { Keys } from "./keys";

export const SIGHT_RADIUS = 9;
const DEAREST_GROUND = 255;

const inwards: Record<Direction, Point> = {
  north: { x: 0, y: 1 },
  east: { x: -1, y: 0 },
  south: { x: 0, y: -1 },
  west: { x: 1, y: 0 },
};

function cellsOf(box: Box, { width }: Floor): Point[] {
  return indicesIn(box, width).map((i) => ({ x: i % width, y: Math.floor(i / width) }));
}

export class Exploration {
  readonly keys: Keys;
  /** Rock wherever nothing has been seen, and wall for a secret door until it is found. */
  private readonly seen: Uint8Array;
  /** Open only on ground that has been seen, so that no path tells of any other. */
  private readonly ways: Grid;
  private readonly sight: Grid;
  private readonly doors = new Map<number, Door>();
  private readonly opened = new Set<Door>();
  private readonly hidden: Set<Door>;
  private readonly markers: Set<Marker>;

  constructor(
    migung: Migung,
    readonly floor: Floor,
  ) {
    const { width, height, tiles, doors } = floor;
    const clear = tiles.map((tile) => Number(!tileTraits(tile).opaque));
    this.keys = new Keys(floor);
    this.seen = new Uint8Array(tiles.length).fill(Tile.Rock);
    this.ways = migung.grid(width, height, new Uint8Array(tiles.length));
    this.sight = migung.grid(width, height, clear);
    this.hidden = new Set(doors.filter((door) => doorTraits(door).hidden));
    this.markers = new Set(floor.markers);
    for (const door of doors) this.hang(door);
  }

  get seenGround(): number {
    return this.seen.filter((tile) => tileTraits(tile).walkable).length;
  }

  /** The floor as the player would draw it. */
  get known(): Floor {
    const { floor, seen } = this;
    const isSeen = (at: Point) => tileTraits(this.tileAt(at)).walkable;
    const doors = floor.doors.filter((door) => cellsOf(door, floor).some(isSeen));
    return {
      ...floor,
      tiles: seen.slice(),
      terrain: floor.terrain?.map((kind, i) => (seen[i] === floor.tiles[i] ? kind : 0)),
      natural: this.disguised(floor.natural),
      doors: doors.map((door) => this.asItLooks(door)),
      markers: [...this.markers].filter(isSeen),
    };
  }

  tileAt(at: Point): number {
    const { width, height } = this.floor;
    return at.x < 0 || at.x >= width ? Tile.Rock : tileAt({ width, height, tiles: this.seen }, at);
  }

  /** A door that the player knows of, and that is still shut. */
  shutDoorAt(at: Point): Door | undefined {
    const door = this.doorAt(at);
    return door && doorTraits(door).hasLeaf && !this.opened.has(door) ? door : undefined;
  }

  doorAt(at: Point): Door | undefined {
    return tileTraits(this.tileAt(at)).walkable ? this.doors.get(this.indexOf(at)) : undefined;
  }

  look(from: Point): View {
    const view = this.sight.view(from, { radius: SIGHT_RADIUS });
    for (const cell of view.cells) this.remember(cell);
    return view;
  }

  open(door: Door): void {
    this.hidden.delete(door);
    this.opened.add(door);
    for (const cell of cellsOf(door, this.floor)) {
      this.sight.set(cell.x, cell.y, 1);
      this.remember(cell);
    }
  }

  hiddenDoorsIn(cells: Point[]): Door[] {
    const doors = new Set(cells.flatMap((cell) => this.doors.get(this.indexOf(cell)) ?? []));
    return [...doors].filter((door) => this.hidden.has(door));
  }

  takeKeysAt({ x, y }: Point): Marker[] {
    const here = [...this.markers].filter((key) => key.lock !== null && key.x === x && key.y === y);
    for (const key of here) {
      this.markers.delete(key);
      this.keys.take(key.lock!);
    }
    return here;
  }

  /** Every cell after the first, or none. It may end on a door whose key is not held. */
  wayBetween(from: Point, to: Point): Point[] {
    if (!tileTraits(this.tileAt(to)).walkable) return [];
    this.setLocksFor(to);
    return this.ways.findPath(from, to).cells.slice(1);
  }

  /** Where a diagonal costs as much as a straight step, a legal step is its own shortest path. */
  canStep(from: Point, to: Point): boolean {
    if (!tileTraits(this.tileAt(to)).walkable) return false;
    this.setLocksFor(to);
    const { cells } = this.ways.findPath(from, to, { costs: [1, 1], reach: DEAREST_GROUND });
    return cells.length === 2;
  }

  /** A small key is never spent in passing: only on the door that is the goal. */
  private setLocksFor(goal: Point): void {
    const locks = this.floor.doors.filter((door) => door.lock !== null && !this.opened.has(door));
    for (const door of locks) {
      const isPassed = this.keys.opensFreely(door.lock!) || door === this.doorAt(goal);
      for (const cell of cellsOf(door, this.floor))
        this.ways.set(cell.x, cell.y, Number(isPassed && this.doorAt(cell) === door));
    }
  }

  private hang(door: Door): void {
    const { hasLeaf, oneWay } = doorTraits(door);
    const inward = inwards[door.facing];
    for (const { x, y } of cellsOf(door, this.floor)) {
      this.doors.set(this.indexOf({ x, y }), door);
      if (hasLeaf) this.sight.set(x, y, 0);
      if (!oneWay) continue;
      this.ways.setBlockedDirections(x, y, [door.facing]);
      // Or the door could be opened from within, though not passed.
      const [insideX, insideY] = [x + inward.x, y + inward.y];
      const blocked = this.ways.getBlockedDirections(insideX, insideY);
      this.ways.setBlockedDirections(insideX, insideY, [...blocked, door.facing]);
    }
  }

  private remember(cell: Point): void {
    const index = this.indexOf(cell);
    const door = this.doors.get(index);
    this.seen[index] = door && this.hidden.has(door) ? Tile.Wall : this.floor.tiles[index];
    if (tileTraits(this.seen[index]).walkable)
      this.ways.set(cell.x, cell.y, terrainAt(this.floor, cell)?.cost ?? 1);
  }

  /** An open door is only a frame, but a one-way door keeps its arrow. */
  private asItLooks(door: Door): Door {
    const isFrame = this.opened.has(door) && !doorTraits(door).oneWay;
    return isFrame ? { ...door, kind: "arch", lock: null } : door;
  }

  /** A secret door is of the same stone as the wall beside it. */
  private disguised(natural: Uint8Array | undefined): Uint8Array | undefined {
    if (!natural) return undefined;
    const copy = natural.slice();
    for (const door of this.hidden) {
      const { x, y } = inwards[door.facing];
      const beside = this.indexOf({ x: door.x - Math.abs(y), y: door.y - Math.abs(x) });
      for (const index of indicesIn(door, this.floor.width)) copy[index] = natural[beside];
    }
    return copy;
  }

  private indexOf({ x, y }: Point): number {
    return y * this.floor.width + x;
  }
}
