// A Tiled map for each floor, in one zip with the pictures of their tilesets.
import { strToU8, type Zippable, zipSync } from "fflate";
import { terrainUrl, tilesetUrl, toTiled } from "migung/tiled";
import { dungeonOf, fileStem, type Order, type SavedFile } from "./level";

/** The page's security policy lets it fetch no data: address. */
function bytesOf(dataUrl: string): Uint8Array {
  return strToU8(atob(dataUrl.split(",")[1]), true);
}

export function write(order: Order): SavedFile {
  const name = fileStem(order);
  const { floors } = dungeonOf(order);
  const files: Zippable = { [`${name}.tiles.png`]: bytesOf(tilesetUrl) };
  const terrain = terrainUrl(floors[0]);
  if (terrain) files[`${name}.terrain.png`] = bytesOf(terrain);
  for (const floor of floors) {
    const map = JSON.stringify(toTiled(floor, { name }));
    files[`${name}-floor-${order.floor.firstFloor + floor.index}.tmj`] = strToU8(map);
  }
  const zip = new Uint8Array(zipSync(files));
  return { name: `${name}-tiled.zip`, content: new Blob([zip], { type: "application/zip" }) };
}
