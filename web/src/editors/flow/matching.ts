// Which rooms of a floor each room and link of a chart became.
import type { Floor } from "../../level";
import type { Chart, ChartLink, ChartRoom } from "./chart";

export type Part = ChartRoom | ChartLink;

/** By a room's index on the floor, the parts that stand for it. */
export type Matches = Map<number, Part[]>;

/** By a room's index on the floor, its id in the chart. */
type Ids = (string | undefined)[];

/** The number that all rooms of one copy of a piece end in. */
const suffixOf = (id: string | null) => /_\d+$/.exec(id ?? "")?.[0];

/** A copy of a piece is known by having the piece's ids, and no others. */
function idsInCopies({ rooms }: Floor, piece: Chart): Ids {
  const own = piece.rooms.map(({ id }) => id).filter((id) => id !== "in" && id !== "out");
  const ids: Ids = [];
  for (const suffix of new Set(rooms.flatMap(({ flow }) => suffixOf(flow) ?? []))) {
    const copy = rooms.flatMap(({ flow }, index) =>
      flow && suffixOf(flow) === suffix ? { index, id: flow.slice(0, -suffix.length) } : [],
    );
    if (copy.length !== own.length || !copy.every(({ id }) => own.includes(id))) continue;
    for (const { index, id } of copy) ids[index] = id;
  }
  return ids;
}

/** Rooms are neighbours if a passage joins them, or if they are of one copy of a piece. */
function neighboursOf({ rooms, doors, passages }: Floor, ids: Ids): number[][] {
  const neighbours = rooms.map((): number[] => []);
  const join = (group: number[]) => group.forEach((room) => neighbours[room].push(...group));
  for (const passage of passages) {
    const ends = passage.doors.map((door) => doors[door]);
    join(ends.flatMap(({ room, otherRoom }) => [room, otherRoom ?? room]));
  }
  const suffixes = rooms.map(({ flow }, index) => (ids[index] ? undefined : suffixOf(flow)));
  suffixes.forEach((suffix, index) => suffix && join([index, suffixes.indexOf(suffix)]));
  return neighbours;
}

/** The links and pieces that could have put rooms between just these ids. */
function partsBetween({ rooms, links }: Chart, ends: Set<string>): Part[] {
  if (ends.size === 1) return rooms.filter(({ id, piece }) => piece && ends.has(id));
  if (ends.size !== 2) return [];
  const joining = links.filter(({ left, right }) => ends.has(left) && ends.has(right));
  return joining.filter(({ between, piece }) => between ?? piece);
}

/** Rooms that the chart does not name lie in clusters, each of which came from a link or a piece. */
function matchByIds(floor: Floor, chart: Chart, ids: Ids): Matches {
  const neighbours = neighboursOf(floor, ids);
  const matches: Matches = new Map();
  for (const first of floor.rooms.keys()) {
    const named = chart.rooms.filter(({ id }) => id === ids[first]);
    if (named.length > 0) matches.set(first, named);
    if (matches.has(first)) continue;
    const cluster = new Set([first]);
    const ends = new Set<string>();
    for (const room of cluster) {
      for (const next of neighbours[room]) {
        const id = ids[next];
        if (id) ends.add(id);
        else cluster.add(next);
      }
    }
    const parts = partsBetween(chart, ends);
    for (const room of cluster) matches.set(room, parts);
  }
  return matches;
}

/** For the flow that the floor follows, as written or filled in. */
export function matchFlow(floor: Floor, chart: Chart): Matches {
  const ids = floor.rooms.map(({ flow }) => chart.rooms.find(({ id }) => id === flow)?.id);
  return matchByIds(floor, chart, ids);
}

export function matchPiece(floor: Floor, chart: Chart): Matches {
  return matchByIds(floor, chart, idsInCopies(floor, chart));
}
