import { counted } from "../dom";
import { pngOf, tileThatFits } from "./canvas";
import { floorFileStem, floorsOf, type Order, type SavedFile } from "./level";

const TILE = 24;
const MOST_PIXELS = 2 ** 26;
const LEGIBLE_FROM = 9;

export async function write(order: Order): Promise<SavedFile> {
  const floor = order.forPlayers ? floorsOf(order)[order.floor.source.floor] : order.floor;
  const tile = tileThatFits(floor, TILE, MOST_PIXELS);
  const note = `A map this large gets ${counted(tile, "pixel")} a tile, so doors and markers are specks, with no names. The command's SVG has no such limit.`;
  return {
    name: `${floorFileStem(order)}.png`,
    content: await pngOf(floor, tile),
    note: tile < LEGIBLE_FROM ? note : undefined,
  };
}
