import type { Desk } from "../recipe/desk";
import type { Stage } from "../views/stage";
import type { Chooser } from "./seeds-view";

export function setUpSeeds(desk: Desk, stage: Stage): void {
  const draft = () => desk.amend(desk.level!.draft);
  const chooser: Chooser = {
    code: () => draft().recipe.code,
    pick(seed) {
      desk.replace({ draft: draft(), seed });
      stage.open("map");
    },
  };
  stage.addView({
    name: "seeds",
    label: "Seeds",
    coversMap: true,
    load: async (tools) => new (await import("./seeds-view")).SeedsView(tools, chooser),
  });
}
