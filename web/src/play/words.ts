// What the game says. It speaks only of what the player knows.
import { Tile } from "migung";
import { counted } from "../dom";
import { doorLabel, leadOf } from "../draw/contents";
import { lockOf } from "../draw/locks";
import { type Floor, type Point, terrainAt, tileAt } from "../level";
import { doorTraits, tileTraits } from "../traits";
import { terrainLabel } from "../views/labels";
import { type Figures, isSame, type News } from "./game";

export function floorName({ firstFloor, source }: Floor): string {
  return `floor ${firstFloor + source.floor}`;
}

function keyName(floor: Floor, lock: number): string {
  const name = lockOf(floor, { lock })!.label("key");
  if (floor.flow === null) return name;
  return `${floor.locks[lock].name === null ? "a" : "the"} ${name}`;
}

export function sentenceFor(news: News, floor: Floor): string {
  switch (news.what) {
    case "began":
      return "Find the exit. Tap a tile that you have seen, or use the arrows or WASD.";
    case "took":
      return `You pick up ${keyName(floor, news.lock)}.`;
    case "unlocked":
      return `You unlock the door with ${keyName(floor, news.lock)}.`;
    case "locked":
      return `It is locked. You need ${keyName(floor, news.lock)}.`;
    case "opened":
      return "You open the door.";
    case "one-way":
      return "This door is passed only the other way.";
    case "no-way":
      return "You know no way there.";
    case "secret":
      return "You find a secret door!";
    case "no-secret":
      return "You search the walls nearby, and find nothing.";
    case "down":
    case "up":
      return `You go ${news.what} to ${floorName(floor)}.`;
    case "won":
      return "You reach the exit.";
  }
}

export function rowsOf({ steps, retracedSteps, seenShare, keys, secrets }: Figures): string[][] {
  const percent = (share: number) => `${Math.round(100 * share)}%`;
  const finds = Object.entries({ Keys: keys, "Secret doors": secrets });
  return [
    ["Walked", counted(steps, "step")],
    ["Retraced", percent(retracedSteps / Math.max(1, steps))],
    ["Seen", percent(seenShare)],
    ...finds
      .filter(([, { of }]) => of > 0)
      .map(([name, { found, of }]) => [name, `${found} of ${of}`]),
  ];
}

function thingAt(known: Floor, at: Point): string | undefined {
  const marker = known.markers.find((each) => isSame(each, at));
  const isStairs = tileTraits(tileAt(known, at)).floorStep !== 0;
  if (marker && !isStairs) return lockOf(known, marker)?.label("key") ?? marker.kind;
  const door = known.doors.find(
    ({ x, y, w, h }) => at.x >= x && at.y >= y && at.x < x + w && at.y < y + h,
  );
  if (!door) return undefined;
  if (doorTraits(door).oneWay) return `${doorLabel(door)}, going ${leadOf(door)}`;
  return lockOf(known, door)?.label("lock") ?? (doorTraits(door).hasLeaf ? "door" : "doorway");
}

/** Nothing for a tile that has not been seen. */
export function describeKnown(known: Floor, at: Point): string {
  const tile = tileAt(known, at);
  if (tile === Tile.Rock) return "";
  const terrain = terrainAt(known, at);
  const ground = terrain ? terrainLabel(terrain) : tileTraits(tile).name.replace("_", " ");
  return `${at.x}, ${at.y} · ${thingAt(known, at) ?? ground}`;
}
