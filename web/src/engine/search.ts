// A search between two tiles of a floor, and why it failed if it did.
import { type Floor, type Grid, MigungError } from "migung";
import type { Method, Path, Point } from "../level";

const MOST_TRACED_CELLS = 50_000;

export interface Query {
  from: Point;
  to: Point;
  method: Method;
  secrets: boolean;
}

export interface Search extends Path {
  /** A* where jump points were asked for and the floor does not allow them. */
  method: Method;
  blockedEnds: ("start" | "goal")[];
  /** There is no path, but there would be one through secret doors. */
  needsSecrets: boolean;
  /** There is no path, but there is one from the goal to the start. */
  leadsBack: boolean;
}

/** The core knows best which grids it can jump on. */
function canJump(grid: Grid, at: Point): boolean {
  try {
    grid.findPath(at, at, { method: "jps" });
    return true;
  } catch (error) {
    if (error instanceof MigungError) return false;
    throw error;
  }
}

/** A search too long to replay comes without its trace. */
export function searchOn(floor: Floor, { from, to, secrets, ...query }: Query): Search {
  const grid = floor.grid("all", { secrets });
  const method = query.method === "jps" && canJump(grid, from) ? "jps" : "astar";
  const path = grid.findPath(from, to, { method });
  const isBlocked = ({ x, y }: Point) => grid.get(x, y) === 0;
  return {
    ...(path.expanded > MOST_TRACED_CELLS
      ? path
      : grid.findPath(from, to, { method, trace: true })),
    method,
    blockedEnds: (["start", "goal"] as const).filter((end) =>
      isBlocked(end === "start" ? from : to),
    ),
    needsSecrets: !path.found && floor.grid("all", { secrets: true }).findPath(from, to).found,
    leadsBack: !path.found && grid.findPath(to, from).found,
  };
}
