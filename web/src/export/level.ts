// The level in view, made again as a whole dungeon, and what each way of saving it has in common.
import { type Dungeon, type Migung, Tile } from "migung";
import type { Floor } from "../level";
import { naturalTiles } from "../natural";
import type { Level } from "../recipe/desk";

export interface Order extends Level {
  migung: Migung;
  forPlayers: boolean;
}

export interface SavedFile {
  name: string;
  content: Blob;
  /** Where it falls short of what was asked for. */
  note?: string;
}

/** As whoever the order is for may see it. */
export function dungeonOf({ migung, draft, seed, forPlayers }: Order): Dungeon {
  const dungeon = migung.generate(draft.recipe, seed);
  return forPlayers ? dungeon.playersCopy() : dungeon;
}

/** The number by which the recipe knows it. */
export function numberOf({ firstFloor, source }: Floor): number {
  return firstFloor + source.floor;
}

/** A players' file does not name the seed, from which they could make all the rest. */
export function fileStem({ seed, forPlayers }: Order): string {
  return forPlayers ? "players" : `dungeon-${seed}`;
}

export function floorFileStem(order: Order): string {
  return `${fileStem(order)}-floor-${numberOf(order.floor)}`;
}

/** The core's copy for players keeps the exit, which a game needs and a handout must not show. */
function withoutExit(floor: Floor): Floor {
  return {
    ...floor,
    tiles: floor.tiles.map((tile) => (tile === Tile.StairsDown ? Tile.Floor : tile)),
    markers: floor.markers.filter(({ kind }) => kind !== "exit"),
  };
}

/** Every floor, ready to draw. */
export function floorsOf(order: Order, dungeon = dungeonOf(order)): Floor[] {
  const { floor: shown, forPlayers } = order;
  const floors = dungeon.floors.map((floor) => ({
    ...shown,
    ...floor,
    terrainKinds: shown.terrainKinds,
    natural: naturalTiles(floor),
    source: { ...shown.source, floor: floor.index },
  }));
  return forPlayers ? floors.map(withoutExit) : floors;
}
