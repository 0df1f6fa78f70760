// What the worker can do. Each job names its dungeon, so a fresh worker can take any of them.
import { type Dungeon, type Migung, MigungError } from "migung";
import { type Floor, type Model, MODEL_SIZES, type Sample, type Source } from "../level";
import { naturalTiles } from "../natural";
import { type Query, type Search, searchOn } from "./search";

// The core goes far beyond these, but a tab that must draw the result does not.
const MOST_TILES = 2048 * 2048;
const MOST_THINGS = 100_000;
const MOST_MESH_TILES = 512 * 512;

export interface Problem {
  message: string;
  /** The recipe key most at fault. */
  key: string | null;
}

export type Reply<Result> = { result: Result } | { problem: Problem };

export function problemOf(error: unknown): Problem {
  const message = error instanceof Error ? error.message : String(error);
  return { message, key: error instanceof MigungError ? error.key : null };
}

function limit(count: number, most: number, things: string): void {
  if (count <= most) return;
  const [given, allowed] = [count, most].map((number) => number.toLocaleString("en"));
  throw new Error(
    `That is ${given} ${things}, and the playground stops at ${allowed}. Ask for fewer, or copy the command, which has no such limit.`,
  );
}

let latest: { code: string; seed: string; dungeon: Dungeon; milliseconds: number } | undefined;

function make(migung: Migung, { code, seed }: Source) {
  if (latest?.code === code && latest.seed === seed) return latest;
  const recipe = migung.recipe(code);
  const [width, height, floors] = ["map.width", "map.height", "floors.count"].map((key) =>
    Number(recipe.get(key)),
  );
  limit(width * height * floors, MOST_TILES, "tiles over all floors");
  const began = performance.now();
  const dungeon = migung.generate(recipe, seed);
  latest = { code, seed, dungeon, milliseconds: performance.now() - began };
  return latest;
}

/** Those that are drawn by their name, as the ends and the keys of locks are not. */
function markerKindsOf({ floors }: Dungeon): string[] {
  const loose = floors.flatMap(({ markers }) => markers.filter(({ lock }) => lock === null));
  return [...new Set(loose.map(({ kind }) => kind))].filter(
    (kind) => kind !== "start" && kind !== "exit",
  );
}

export const jobs = {
  /** A floor that the dungeon does not have stands for its last. */
  floor(migung: Migung, source: Source): Floor {
    const { dungeon, milliseconds } = make(migung, source);
    const floorCount = dungeon.floors.length;
    const floor = dungeon.floors[Math.min(source.floor, floorCount - 1)];
    limit(floor.rooms.length + floor.markers.length, MOST_THINGS, "rooms and markers on a floor");
    return {
      ...floor,
      terrainKinds: floor.terrainKinds.map((kind) => ({
        ...kind,
        isBridge: dungeon.recipe.get(`terrain.${kind.name}.place`) === "bridge",
      })),
      natural: naturalTiles(floor),
      source: { ...source, floor: floor.index },
      hash: dungeon.hash,
      markerKinds: markerKindsOf(dungeon),
      floorCount,
      firstFloor: Number(dungeon.recipe.get("floors.first")),
      milliseconds,
    };
  },

  floors(migung: Migung, source: Source): Floor[] {
    const { dungeon } = make(migung, source);
    return dungeon.floors.map((_, floor) => jobs.floor(migung, { ...source, floor }));
  },

  sample(migung: Migung, source: Source): Sample {
    const floor: Floor = jobs.floor(migung, source);
    const { width, height, tiles, terrain, terrainKinds, natural, start, exit } = floor;
    const map = { width, height, tiles, terrain, terrainKinds, natural };
    return { map, start, exit, measures: make(migung, source).dungeon.measure() };
  },

  /** The keys that hold some rooms in their places. `rooms` has a list for each floor. */
  keep(migung: Migung, query: Source & { rooms: readonly number[][] }): [string, string][] {
    const { recipe, floors } = make(migung, query).dungeon;
    const kept = query.rooms.reduce((made, rooms, i) => made.withRooms(floors[i], rooms), recipe);
    const own = new Map(recipe.entries());
    return kept.entries().filter(([key]) => !own.has(key));
  },

  search(migung: Migung, query: Source & Query): Search {
    return searchOn(make(migung, query).dungeon.floors[query.floor], query);
  },

  mesh(migung: Migung, source: Source): Model {
    const { dungeon } = make(migung, source);
    const floor = dungeon.floors[source.floor];
    limit(floor.tiles.length, MOST_MESH_TILES, "tiles in 3D");
    const world = dungeon.world(MODEL_SIZES);
    return {
      parts: floor.mesh(MODEL_SIZES).parts,
      origin: world.pointAt(floor.index, 0, 0),
      placements: world.placements(floor.index),
    };
  },
};

export type Jobs = typeof jobs;
