import type { Box, PartitionNode } from "../level";
import type { Painter } from "./painter";
import { theme } from "./theme";

/** The side that a cut's second half shares with its first. */
function lineOf(first: Box, second: Box): Box {
  return second.x > first.x ? { ...second, w: 0 } : { ...second, h: 0 };
}

/** From teal to violet, in strides that keep the two halves of a cut apart. */
function leafTint(node: number): string {
  return `hsl(${170 + ((node * 43) % 110)} 75% 58% / 0.24)`;
}

/** The leaves after some cuts. Cut n, counted from 1, made nodes 2n - 1 and 2n. */
export function drawLeaves(painter: Painter, nodes: readonly PartitionNode[], cuts: number): void {
  const made = nodes.slice(0, 2 * cuts + 1);
  const divided = new Set(made.map(({ parent }) => parent));
  made.forEach((node, index) => {
    if (!divided.has(index)) painter.fill(painter.pixels(node), leafTint(index));
  });
}

export function drawCuts(painter: Painter, nodes: readonly PartitionNode[], cuts: number): void {
  const color = `${theme.overlay}90`;
  painter.frame(painter.pixels(nodes[0]), color, 2);
  for (let cut = 1; cut <= cuts; cut++)
    painter.fill(
      painter.pixels(lineOf(nodes[2 * cut - 1], nodes[2 * cut])),
      color,
      painter.tile > 4 ? 1 : 0.5,
    );
}

export function drawNewestCut(
  painter: Painter,
  nodes: readonly PartitionNode[],
  cut: number,
): void {
  const line = painter.pixels(lineOf(nodes[2 * cut - 1], nodes[2 * cut]));
  painter.fill(line, `${theme.highlight}30`, painter.share(0.45));
  painter.fill(line, theme.highlight, painter.share(0.14));
}

/** Rings a room, outside its wall. */
export function drawRing(painter: Painter, { x, y, w, h }: Box): void {
  const box = painter.pixels({ x: x - 1.2, y: y - 1.2, w: w + 2.4, h: h + 2.4 });
  painter.frame(box, `${theme.overlay}40`, painter.share(0.7));
  painter.frame(box, theme.overlay, painter.share(0.18));
}
