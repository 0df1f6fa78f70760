// Tells caves from masonry. The core names each room's shape, and the rest follows from that.
import type { Floor } from "migung";
import { indicesIn } from "./level";
import { tileTraits } from "./traits";

const [UNKNOWN, NATURAL, MASONRY] = [0, 1, 2];

function markRooms({ rooms, tiles, width }: Floor, made: Uint8Array): void {
  for (const room of rooms) {
    for (const i of indicesIn(room, width)) {
      const { built, opaque, passage } = tileTraits(tiles[i]);
      if (built && !opaque && !passage) made[i] = room.shape === "cave" ? NATURAL : MASONRY;
    }
  }
}

/** A passage that leads to a cave is a tunnel. */
function markPassages({ rooms, doors, passages, tiles, width }: Floor, made: Uint8Array): void {
  const isMouth = (door: number) => rooms[doors[door].room].shape === "cave";
  doors.forEach((door, index) => {
    for (const i of indicesIn(door, width)) made[i] = isMouth(index) ? NATURAL : MASONRY;
  });
  for (const passage of passages) {
    const waiting = passage.doors.flatMap((door) => indicesIn(doors[door], width));
    const kind = passage.doors.some(isMouth) ? NATURAL : MASONRY;
    for (const i of waiting) {
      for (const next of [i - 1, i + 1, i - width, i + width]) {
        if (made[next] !== UNKNOWN || !tileTraits(tiles[next]).passage) continue;
        made[next] = kind;
        waiting.push(next);
      }
    }
  }
}

/** 1 for each tile of a cave, a tunnel or a lake, and for each wall that touches only those. */
export function naturalTiles(floor: Floor): Uint8Array | undefined {
  const { rooms, tiles, terrain, width } = floor;
  if (!terrain && !rooms.some(({ shape }) => shape === "cave")) return undefined;
  const made = new Uint8Array(tiles.length);
  markRooms(floor, made);
  markPassages(floor, made);
  tiles.forEach((tile, i) => {
    const { built, opaque } = tileTraits(tile);
    if (built && !opaque) made[i] ||= NATURAL;
  });
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  return made.map((own, i) => {
    if (own !== UNKNOWN) return Number(own === NATURAL);
    return Number(around.reduce((kinds, step) => kinds | made[i + step], 0) === NATURAL);
  });
}
