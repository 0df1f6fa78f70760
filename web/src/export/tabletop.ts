// A Universal VTT file, with the walls and portals that the command writes. Players see its picture.
import { type Outline, Tile } from "migung";
import { counted } from "../dom";
import { isEnd, isUpright } from "../draw/contents";
import { type Door, type Floor, indicesIn, type Point } from "../level";
import { doorTraits } from "../traits";
import { pngOf, tileThatFits } from "./canvas";
import { dungeonOf, floorFileStem, floorsOf, type Order, type SavedFile } from "./level";

/** The only size at which Foundry's importer lines the walls up with its grid. */
const TILE = 100;
const MOST_PIXELS = 2 ** 27;

const isSecret = (door: Door) => doorTraits(door).hidden;

function loopOf({ points }: Outline): Point[] {
  return [...points, points[0]];
}

/** Tabletops show players every portal, so a secret door is two walls, flush with its faces. */
function facesOf(door: Door): Point[][] {
  const { x, y, w, h } = door;
  const [northWest, northEast] = [x, x + w].map((x) => ({ x, y }));
  const [southWest, southEast] = [x, x + w].map((x) => ({ x, y: y + h }));
  const west = [northWest, southWest];
  const east = [northEast, southEast];
  const north = [northWest, northEast];
  const south = [southWest, southEast];
  return isUpright(door) ? [west, east] : [north, south];
}

/** From jamb to jamb, halfway through the wall. */
function portalOf(door: Door) {
  const upright = isUpright(door);
  const x = door.x + door.w / 2;
  const y = door.y + door.h / 2;
  const reach = upright ? { x: 0, y: door.h / 2 } : { x: door.w / 2, y: 0 };
  return {
    position: { x, y },
    bounds: [-1, 1].map((way) => ({ x: x + way * reach.x, y: y + way * reach.y })),
    rotation: upright ? Math.PI / 2 : 0,
    closed: true,
    freestanding: false,
  };
}

/** What lies behind a secret door stays, for when it is found. Until then, the walls hide it. */
function disguised(floor: Floor): Floor {
  const tiles = floor.tiles.slice();
  const terrain = floor.terrain?.slice();
  for (const i of floor.doors.filter(isSecret).flatMap((door) => indicesIn(door, floor.width))) {
    tiles[i] = Tile.Wall;
    if (terrain) terrain[i] = 0;
  }
  const doors = floor.doors
    .filter((door) => !isSecret(door))
    .map((door): Door => (door.lock === null ? door : { ...door, kind: "door", lock: null }));
  return { ...floor, tiles, terrain, doors, markers: floor.markers.filter(isEnd) };
}

function base64Of(content: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(content);
  });
}

export async function write(order: Order): Promise<SavedFile> {
  const index = order.floor.source.floor;
  const dungeon = dungeonOf(order);
  const floor = floorsOf(order, dungeon)[index];
  const outlines = dungeon.floors[index].outlines("sight");
  const shown = disguised(floor);
  const tile = tileThatFits(floor, TILE, MOST_PIXELS);
  const file = {
    format: 0.3,
    resolution: {
      map_origin: { x: 0, y: 0 },
      map_size: { x: floor.width, y: floor.height },
      pixels_per_grid: tile,
    },
    environment: { baked_lighting: false, ambient_light: "ffffffff" },
    lights: [],
    objects_line_of_sight: [],
    line_of_sight: [...outlines.map(loopOf), ...floor.doors.filter(isSecret).flatMap(facesOf)],
    // Importers take an open portal for a window, so an arch gets none.
    portals: shown.doors.filter((door) => doorTraits(door).hasLeaf).map(portalOf),
    image: await base64Of(await pngOf(shown, tile)),
  };
  const note = `It has ${counted(tile, "pixel")} a tile, as ${TILE} do not fit. Foundry lines walls up only at ${TILE}, which needs a smaller map, such as 115 × 115.`;
  return {
    name: `${floorFileStem(order)}.uvtt`,
    content: new Blob([JSON.stringify(file)], { type: "application/octet-stream" }),
    note: tile < TILE ? note : undefined,
  };
}
