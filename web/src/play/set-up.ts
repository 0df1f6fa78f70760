import type { Migung } from "migung";
import type { Stage } from "../views/stage";

export function setUpPlay(migung: Migung, stage: Stage): void {
  stage.addView({
    name: "play",
    label: "Play",
    load: async (tools) => new (await import("./play-view")).PlayView(migung, tools),
  });
}
