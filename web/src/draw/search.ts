import type { Point, Path } from "../level";
import type { Painter } from "./painter";
import { theme } from "./theme";

/** The cells that were open and closed after some events. */
export function drawExplored(painter: Painter, { trace }: Path, count: number): void {
  const cells = new Map<number, (typeof trace)[number]>();
  for (const event of painter.inSight(trace.slice(0, count)))
    cells.set((event.y << 16) | event.x, event);
  const inset = painter.tile >= 8 ? -1 : 0;
  for (const { x, y, closed } of cells.values())
    painter.fill(
      painter.pixels({ x, y, w: 1, h: 1 }),
      closed ? theme.closedCell : theme.openCell,
      inset,
    );
}

export function drawPath(painter: Painter, cells: readonly Point[]): void {
  const { context } = painter;
  context.beginPath();
  for (const cell of cells) {
    const { x, y } = painter.middle(cell);
    context.lineTo(x, y);
  }
  context.lineCap = context.lineJoin = "round";
  const width = Math.max(2, painter.tile * 0.32);
  for (const [color, edge] of [
    [theme.highlight, painter.share(0.1)],
    [theme.path, 0],
  ] as const) {
    context.strokeStyle = color;
    context.lineWidth = width + 2 * edge;
    context.stroke();
  }
}
