// The player, and the dark over all that is out of their sight.
import type { View } from "migung";
import { drawBadge } from "../draw/contents";
import { icons } from "../draw/icons";
import type { Painter } from "../draw/painter";
import { theme } from "../draw/theme";
import type { Point } from "../level";
import { SIGHT_RADIUS } from "./exploration";

/** The colour of the page behind the map, so that what was never seen stays blank. */
const REMEMBERED = `${theme.rock}a8`;
const EDGE_OF_LIGHT = `${theme.rock}70`;

export function drawFog(painter: Painter, view: View, player: Point): void {
  const { context, tile } = painter;
  const lit = new Path2D();
  for (const cell of view.cells) {
    const { x, y, w, h } = painter.pixels({ ...cell, w: 1, h: 1 });
    lit.rect(x, y, w, h);
  }
  const dark = new Path2D(lit);
  dark.rect(0, 0, context.canvas.width, context.canvas.height);
  context.fillStyle = REMEMBERED;
  context.fill(dark, "evenodd");

  const { x, y } = painter.middle(player);
  const light = context.createRadialGradient(x, y, 3 * tile, x, y, SIGHT_RADIUS * tile);
  light.addColorStop(0, `${theme.rock}00`);
  light.addColorStop(1, EDGE_OF_LIGHT);
  context.fillStyle = light;
  context.fill(lit);
}

export function drawPlayer(painter: Painter, at: Point, way: readonly Point[]): void {
  for (const cell of way) painter.disc(painter.middle(cell), painter.share(0.12), theme.path);
  drawBadge(painter, at, theme.path, { light: icons.person.body });
}
