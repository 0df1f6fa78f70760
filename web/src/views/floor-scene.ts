import { drawContents, drawFlowIds } from "../draw/contents";
import type { Painter } from "../draw/painter";
import type { Floor } from "../level";
import { describeTile } from "./labels";
import type { Scene } from "./map-view";

/** Draws on a floor, under its doors and markers. */
export type Mark = (painter: Painter, floor: Floor) => void;

/** The finished floor. Its marks are read anew at each drawing. */
export function floorScene(floor: Floor, marks: ReadonlyMap<string, Mark>): Scene {
  return {
    map: floor,
    describe: (at) => describeTile(floor, at),
    drawOver(painter) {
      for (const mark of marks.values()) mark(painter, floor);
      drawFlowIds(painter, floor);
      drawContents(painter, floor);
    },
  };
}
