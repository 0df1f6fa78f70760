// Says in words how a search ended.
import { counted } from "../dom";
import type { Search } from "../engine/search";
import { type Floor, type Method, type Point, terrainAt, terrainKindsIn } from "../level";
import { groundLabel } from "./labels";

export const methodNames = { astar: "A*", jps: "Jump point search" };

const NO_JUMPS =
  "Jump points need ground of one cost and no one-way door, so A* searched this floor. ";

function failureOf(floor: Floor, search: Search, [start, goal]: Point[]): string {
  const blocked = search.blockedEnds.map((end) => {
    const at = end === "start" ? start : goal;
    return `the ${end} (${at.x}, ${at.y}) is blocked by ${groundLabel(floor, at)}`;
  });
  const hint = search.needsSecrets ? " Tick Use secret doors." : "";
  if (blocked.length > 0) return `No path: ${blocked.join(", and ")}.${hint}`;
  if (search.needsSecrets) return `No path: only a secret door leads to the goal.${hint}`;
  if (search.leadsBack)
    return "No path: a one-way door lets you walk only from the goal to the start.";
  return "No path: both ends are open ground, but nothing leads from the start to the goal.";
}

function resultOf({ cells, cost, expanded, method }: Search): string {
  const work = `${methodNames[method]} closed ${counted(expanded, "cell")}`;
  return `${work} to find a path of ${counted(cells.length - 1, "step")} that costs ${cost}.`;
}

/** The terrain on the path that costs more than plain ground. */
function terrainNote(floor: Floor, { cells }: Search): string {
  const crossed = cells.slice(1).map((cell) => terrainAt(floor, cell));
  const notes = terrainKindsIn(floor)
    .filter((kind) => kind.cost > 1 && crossed.includes(kind))
    .map((kind) => {
      const tiles = counted(crossed.filter((each) => each === kind).length, "tile");
      return `${tiles} of ${kind.name} at ${kind.cost} times the cost`;
    });
  return notes.length > 0 ? ` It crosses ${notes.join(", and ")}.` : "";
}

export function outcomeOf(floor: Floor, search: Search, ends: Point[], asked: Method): string {
  if (!search.found) return failureOf(floor, search, ends);
  return (search.method === asked ? "" : NO_JUMPS) + resultOf(search) + terrainNote(floor, search);
}
