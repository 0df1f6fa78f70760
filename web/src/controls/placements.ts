// Says how often a prefab stands on the floor in view, or why it does not.
import { counted } from "../dom";
import type { Level } from "../recipe/desk";

/** `floors` is in the core's own spelling: all, none, or such as 1,3..4,7.. */
function allows(floors: string, number: number): boolean {
  if (floors === "all") return true;
  return floors.split(",").some((span) => {
    const [first, last = first] = span.split("..");
    return number >= Number(first) && (last === "" || number <= Number(last));
  });
}

export function placementsOf(name: string, { draft, floor }: Level): string {
  const count = floor.rooms.filter(({ prefab }) => prefab === name).length;
  if (count > 0) return `Placed in ${counted(count, "room")} of this floor, ringed on the map.`;
  const floors = draft.recipe.get(`prefab.${name}.floors`);
  if (floors === undefined) return "Not in the level in view.";
  const number = floor.firstFloor + floor.source.floor;
  if (allows(floors, number)) return "Not on this floor. Raise min to be sure of one.";
  return `Not on this floor, since floors is ${floors} and this is floor ${number}.`;
}
