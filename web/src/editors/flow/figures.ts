// The boxes and lines of a flow's diagram, as SVG.
import type { Point } from "@dagrejs/dagre";
import { contextOf, element } from "../../dom";
import type { Size } from "../../level";
import type { ChartLink, ChartRoom } from "./chart";

type Attributes = Record<string, string | number>;

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes,
  ...children: (Node | string)[]
): SVGElementTagNameMap[Tag] {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** One line of a box. */
export interface Caption {
  text: string;
  look: "id" | "remark" | "piece" | "key" | "lock";
  color?: string;
}

export type KeyColor = (name: string) => string;

const LINE_HEIGHT = 15;
const ICON_WIDTH = 15;
const PADDING = { width: 14, height: 9 };
/** Outlines in a square of 12. */
const icons: Partial<Record<Caption["look"], string>> = {
  key: "M5.5 6a2.3 2.3 0 1 0 0 .1H11.5v3M9 6v2.3",
  lock: "M2.5 5.5h7v5h-7zM3.8 5.5V3.7a2.2 2.2 0 0 1 4.4 0v1.8M4 8h4",
};
const ruler = contextOf(element("canvas"));

const fontOf = ({ look }: Caption) =>
  `${look === "id" ? "600 13px" : "11.5px"} system-ui, sans-serif`;

function widthOf(caption: Caption): number {
  ruler.font = fontOf(caption);
  return ruler.measureText(caption.text).width + (icons[caption.look] ? ICON_WIDTH : 0);
}

export function sizeOf(captions: Caption[]): Size {
  if (captions.length === 0) return { width: 0, height: 0 };
  return {
    width: Math.max(...captions.map(widthOf)) + PADDING.width,
    height: captions.length * LINE_HEIGHT + PADDING.height,
  };
}

export function roomCaptions(
  { id, role, size, keys, piece }: ChartRoom,
  colorOf: KeyColor,
): Caption[] {
  const captions: Caption[] = [{ text: id, look: "id" }];
  if (role) captions.push({ text: role, look: "remark" });
  if (size) captions.push({ text: `size ${size}`, look: "remark" });
  for (const key of keys) captions.push({ text: key || "small", look: "key", color: colorOf(key) });
  if (piece) captions.push({ text: `piece ${piece}`, look: "piece" });
  return captions;
}

export function linkCaptions(
  { between, lock, piece, kind }: ChartLink,
  colorOf: KeyColor,
): Caption[] {
  const captions: Caption[] = [];
  if (between) {
    const text = between === "1" ? "1 room" : `${between} rooms`;
    captions.push({ text, look: "remark" });
  }
  if (kind === "secret") captions.push({ text: "secret", look: "remark" });
  if (lock !== undefined)
    captions.push({ text: lock || "small", look: "lock", color: colorOf(lock) });
  if (piece) captions.push({ text: `piece ${piece}`, look: "piece" });
  return captions;
}

/** What a screen reader says for them. */
export function spoken(captions: Caption[]): string[] {
  return captions.map(({ text, look }) => (icons[look] ? `${text} ${look}` : text));
}

function captionFigure(caption: Caption, y: number): SVGElement {
  const icon = icons[caption.look];
  const text = svg("text", { x: icon ? ICON_WIDTH / 2 : 0, y }, caption.text);
  text.style.font = fontOf(caption);
  const figure = svg("g", { class: caption.look }, text);
  if (caption.color) figure.style.color = caption.color;
  const transform = `translate(${-widthOf(caption) / 2} ${y - 6})`;
  if (icon) figure.append(svg("path", { d: icon, transform, class: "icon" }));
  return figure;
}

export function boxFigure(captions: Caption[], { x, y }: Point): SVGElement {
  const { width, height } = sizeOf(captions);
  const top = (-LINE_HEIGHT * (captions.length - 1)) / 2;
  return svg(
    "g",
    { transform: `translate(${x} ${y})` },
    svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 6 }),
    ...captions.map((caption, index) => captionFigure(caption, top + index * LINE_HEIGHT)),
  );
}

/** Rounds each bend off, from the middle of one stretch to the middle of the next. */
export function lineFigure(points: Point[]): SVGElement {
  const spelt = ({ x, y }: Point) => `${x} ${y}`;
  const middle = (a: Point, b: Point) => spelt({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const bends = points
    .slice(1, -1)
    .map((bend, i) => `L${middle(points[i], bend)}Q${spelt(bend)} ${middle(bend, points[i + 2])}`);
  const d = `M${spelt(points[0])}${bends.join("")}L${spelt(points[points.length - 1])}`;
  return svg("path", { d, class: "line" });
}

/** The head that the style sheet puts on one-way links. */
export function arrowHead(): SVGElement {
  const size = { markerWidth: 5, markerHeight: 5, refX: 4.5, refY: 2.5 };
  return svg(
    "marker",
    { id: "arrow", orient: "auto", ...size },
    svg("path", { d: "M0 0l5 2.5L0 5z" }),
  );
}
