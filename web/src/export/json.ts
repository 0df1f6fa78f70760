import { dungeonOf, fileStem, type Order, type SavedFile } from "./level";

export function write(order: Order): SavedFile {
  const text = order.migung.writeDungeon(dungeonOf(order));
  return {
    name: `${fileStem(order)}.json`,
    content: new Blob([text], { type: "application/json" }),
  };
}
