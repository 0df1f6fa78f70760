// Pinned rooms on the map.
import type { Icon } from "../draw/icons";
import type { Painter } from "../draw/painter";
import { hues } from "../draw/theme";
import type { Box } from "../level";

const SMALLEST_PIN = 18;

/** Its point is in the middle of the lower edge. */
const pin: Icon = {
  body: "M12 23C8 17 5 14 5 9C5 0 19 0 19 9C19 14 16 17 12 23Z",
  dark: "M9 9a3 3 0 0 1 6 0a3 3 0 0 1 -6 0Z",
};

export function drawPinned(painter: Painter, { x, y, w, h }: Box): void {
  const box = painter.pixels({ x: x - 0.6, y: y - 0.6, w: w + 1.2, h: h + 1.2 });
  const size = Math.max(SMALLEST_PIN * devicePixelRatio, 2 * painter.tile);
  painter.fill(box, `${hues.gold}38`);
  painter.frame(box, hues.gold, painter.share(0.25));
  painter.icon(pin, hues.gold, { x: box.x + box.w, y: box.y - size / 3 }, size);
}
