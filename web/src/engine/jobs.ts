// What the worker can do. Each job names its dungeon, so a fresh worker can take any of them.
import { type Dungeon, type Migung, MigungError, type Path } from "migung";
import {
  type Floor,
  type Method,
  type Model,
  MODEL_SIZES,
  type Point,
  type Source,
} from "../level";
import { naturalTiles } from "../natural";

// The core goes far beyond these, but a tab that must draw the result does not.
const MOST_TILES = 2048 * 2048;
const MOST_THINGS = 100_000;
const MOST_MESH_TILES = 512 * 512;
const MOST_TRACED_CELLS = 50_000;

interface Search {
  from: Point;
  to: Point;
  method: Method;
  secrets: boolean;
}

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
      floorCount,
      firstFloor: Number(dungeon.recipe.get("floors.first")),
      milliseconds,
    };
  },

  /** A search too long to replay comes without its trace. */
  search(migung: Migung, query: Source & Search): Path {
    const { from, to, method, secrets } = query;
    const grid = make(migung, query).dungeon.floors[query.floor].grid("all", { secrets });
    const path = grid.findPath(from, to, { method });
    return path.expanded > MOST_TRACED_CELLS
      ? path
      : grid.findPath(from, to, { method, trace: true });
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
