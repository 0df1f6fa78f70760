// The shapes that layers of tiles are made of. The light comes from the north-west.
import type { Box } from "../level";
import type { Painter } from "./painter";

/** Fills part of a run of tiles, which is given in tiles. */
export type Shape = (painter: Painter, run: Box) => void;

/** A shape made from a run's box in pixels, and a share of a tile in pixels. */
function sized(make: (box: Box, size: number) => Box): (share: number) => Shape {
  return (share) => (painter, run) => {
    const { x, y, w, h } = make(painter.pixels(run), share && painter.share(share));
    painter.context.fillRect(x, y, w, h);
  };
}

export const grown = sized(({ x, y, w, h }, by) => ({
  x: x - by,
  y: y - by,
  w: w + 2 * by,
  h: h + 2 * by,
}));
export const cast = sized((box, by) => ({ ...box, w: box.w + by, h: box.h + by }));
export const top = sized((box, h) => ({ ...box, h }));
export const side = sized((box, w) => ({ ...box, w }));
export const bottom = sized((box, h) => ({ ...box, y: box.y + box.h - h, h }));
export const whole = grown(0);

/** A number that looks random, but depends on the tile's place alone. */
export function scatter(x: number, y: number): number {
  let hash = Math.imul(x, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15) ^ y, 0x85ebca6b);
  return Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35) >>> 16;
}

export const grid: Shape = (painter, run) => {
  const { x, y, w, h } = painter.pixels(run);
  const line = painter.share(0.04);
  painter.context.fillRect(x, y, w, line);
  for (let column = run.x; column < run.x + run.w; column++)
    painter.context.fillRect(painter.x(column), y + line, line, h - line);
};

export const someTiles: Shape = (painter, { x: first, y, w }) => {
  for (let x = first; x < first + w; x++)
    if (scatter(x, y) % 6 === 0) whole(painter, { x, y, w: 1, h: 1 });
};

export const ripples: Shape = (painter, { x: first, y, w }) => {
  for (let x = first; x < first + w; x++) {
    const chance = scatter(x, y);
    const left = painter.x(x + 0.15 + 0.1 * (chance % 4));
    const level = painter.y(y + 0.35 + 0.2 * ((chance >> 2) % 3));
    painter.context.fillRect(left, level, painter.share(0.35), painter.share(0.04));
  }
};

export const specks: Shape = (painter, { x: first, y, w }) => {
  for (let x = first; x < first + w; x++) {
    const chance = scatter(x, y);
    const left = painter.x(x + 0.1 + 0.1 * (chance % 7));
    const level = painter.y(y + 0.1 + 0.1 * ((chance >> 4) % 7));
    const size = painter.share(0.08 + 0.04 * (chance % 3));
    painter.context.fillRect(left, level, size, size);
  }
};

/** A disc for each tile, of about this radius, moved towards the light by `lift`. */
export function boulders(radius: number, lift = 0): Shape {
  return (painter, { x: first, y, w }) => {
    const { context } = painter;
    for (let x = first; x < first + w; x++) {
      const chance = scatter(x, y);
      const jitter = (shift: number) => (((chance >> shift) % 5) - 2) * 0.04;
      const middleX = painter.x(x + 0.5 + jitter(0) - lift / 2);
      const middleY = painter.y(y + 0.5 + jitter(4) - lift);
      context.beginPath();
      context.arc(middleX, middleY, (radius + jitter(8)) * painter.tile, 0, 2 * Math.PI);
      context.fill();
    }
  };
}

/** The gaps between boards that lie north to south, or else east to west. */
export function boards(upright: boolean): Shape {
  return (painter, { x, y, w }) => {
    const line = painter.share(0.05);
    const box = painter.pixels({ x, y, w, h: 1 });
    for (let gap = 0; gap < 3 * (upright ? w : 1); gap++) {
      if (upright) painter.context.fillRect(painter.x(x + gap / 3), box.y, line, box.h);
      else painter.context.fillRect(box.x, painter.y(y + gap / 3), box.w, line);
    }
  };
}
