// Turns the mouse, the wheel and fingers into drags, zooms and taps.
import { preventFlings } from "../dom";
import type { Point } from "../level";

export interface Gestures {
  drag(dx: number, dy: number): void;
  zoom(factor: number, anchor: Point): void;
  tap(at: Point): void;
  hover(at: Point | undefined): void;
}

/** A pointer that travels fewer pixels than this has tapped. */
const TAP_SLACK = 6;
const PIXELS_PER_LINE = 30;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function watchGestures(surface: HTMLElement, gestures: Gestures): void {
  const pointers = new Map<number, Point>();
  let travelled = 0;

  function placeOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function follow(before: Point, now: Point): void {
    travelled += distance(before, now);
    const other = [...pointers.values()].find((place) => place !== now);
    if (other) gestures.zoom(distance(now, other) / Math.max(1, distance(before, other)), other);
    else gestures.drag(now.x - before.x, now.y - before.y);
  }

  preventFlings(surface);
  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    travelled = pointers.size > 1 ? Infinity : 0;
  });

  surface.addEventListener("pointermove", (event) => {
    const now = placeOf(event);
    const before = pointers.get(event.pointerId);
    if (before) {
      pointers.set(event.pointerId, now);
      follow(before, now);
    }
    if (event.pointerType !== "touch") gestures.hover(now);
  });

  surface.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && travelled < TAP_SLACK) gestures.tap(placeOf(event));
  });
  surface.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  // A finger leaves as soon as it has tapped, and what it tapped stays pointed at.
  surface.addEventListener("pointerleave", ({ pointerType }) => {
    if (pointerType !== "touch") gestures.hover(undefined);
  });

  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
    gestures.zoom(Math.exp(-pixels / 400), placeOf(event));
  };
  surface.addEventListener("wheel", onWheel, { passive: false });
}
