// The button that starts pinning. The rest is fetched when it is pressed, or a level has pins.
import { byId, element } from "../dom";
import type { Desk } from "../recipe/desk";
import type { Stage } from "../views/stage";
import type { Keeper } from "./keeper";
import { pinningPrefab } from "./pins";

export function setUpKeeping(desk: Desk, stage: Stage): void {
  const start = element("button", { id: "keep-rooms" }, "Keep rooms");
  let loading: Promise<Keeper> | undefined;
  const load = () =>
    (loading ??= import("./keeper").then(({ Keeper }) => new Keeper(desk, stage, start)));
  start.onclick = async () => {
    if (desk.level) (await load()).setPicking(true);
  };
  desk.onLevel(({ draft, floor }) => {
    if (floor.rooms.some((_, room) => pinningPrefab(draft, floor, room))) void load();
  });
  byId("map-tools").append(start);
}
