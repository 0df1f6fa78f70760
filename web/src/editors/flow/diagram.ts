// Lays a chart out with dagre, and draws it.
import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from "@dagrejs/dagre";
import type { Size } from "../../level";
import type { Chart, ChartLink } from "./chart";
import {
  arrowHead,
  boxFigure,
  type Caption,
  type KeyColor,
  lineFigure,
  linkCaptions,
  roomCaptions,
  sizeOf,
  spoken,
  svg,
} from "./figures";
import type { Part } from "./matching";

export interface Diagram {
  picture: SVGSVGElement;
  figures: Map<Part, SVGElement>;
}

type Layout = Graph<GraphLabel, NodeLabel, EdgeLabel>;

/** Smaller text could not be read, so a large diagram scrolls. */
const SMALLEST_SCALE = 0.7;
const LARGEST_SCALE = 1.15;

/** Dagre keeps names in plain objects, so an id such as "constructor" cannot be one. */
const nodeOf = ({ rooms }: Chart, id: string) =>
  `room ${rooms.findIndex((room) => room.id === id)}`;

/** How many links lie between the first room and each other one. */
function depthsIn({ rooms, links }: Chart): Map<string, number> {
  const first = rooms.find(({ id }) => id === "start" || id === "in") ?? rooms[0];
  const depths = new Map([[first.id, 0]]);
  for (const [id, depth] of depths) {
    for (const { left, right } of links) {
      if (left === id && !depths.has(right)) depths.set(right, depth + 1);
      if (right === id && !depths.has(left)) depths.set(left, depth + 1);
    }
  }
  return depths;
}

/** Each link is laid away from the start, so that a loop doubles back instead of stretching out. */
function edgesOf(chart: Chart) {
  const depths = depthsIn(chart);
  return chart.links.map((link, index) => {
    const isTurned = (depths.get(link.left) ?? 0) > (depths.get(link.right) ?? 0);
    const [v, w] = isTurned ? [link.right, link.left] : [link.left, link.right];
    return { link, isTurned, v: nodeOf(chart, v), w: nodeOf(chart, w), name: String(index) };
  });
}

function layOut(chart: Chart, captions: Map<Part, Caption[]>, rankdir: "LR" | "TB"): Layout {
  const graph: Layout = new Graph({ multigraph: true });
  graph.setGraph({ rankdir, ranksep: 28, nodesep: 16, edgesep: 12, marginx: 8, marginy: 8 });
  for (const room of chart.rooms)
    graph.setNode(nodeOf(chart, room.id), { ...sizeOf(captions.get(room)!) });
  for (const { link, v, w, name } of edgesOf(chart))
    graph.setEdge(v, w, { ...sizeOf(captions.get(link)!), labelpos: "c" }, name);
  layout(graph);
  return graph;
}

function scaleToFit(graph: Layout, space: Size): number {
  const { width = 1, height = 1 } = graph.graph();
  return Math.min(LARGEST_SCALE, space.width / width, space.height / height);
}

function partFigure(className: string, words: string[], ...children: SVGElement[]): SVGElement {
  const attributes = { class: className, tabindex: 0, role: "img", "aria-label": words.join(", ") };
  return svg("g", attributes, ...children);
}

function linkFigure(link: ChartLink, captions: Caption[], edge: EdgeLabel): SVGElement {
  const { points = [], x = 0, y = 0 } = edge;
  const ends = `${link.left} ${link.kind === "one-way" ? "one way " : ""}to ${link.right}`;
  const className = `link ${link.kind} ${link.piece ? "of-piece" : ""}`;
  const figure = partFigure(className, [ends, ...spoken(captions)], lineFigure(points));
  if (captions.length > 0) figure.append(boxFigure(captions, { x, y }));
  if (!link.between && !link.piece) figure.removeAttribute("tabindex");
  return figure;
}

function figuresOf(
  chart: Chart,
  captions: Map<Part, Caption[]>,
  graph: Layout,
): Diagram["figures"] {
  const figures: Diagram["figures"] = new Map();
  for (const room of chart.rooms) {
    const { x = 0, y = 0 } = graph.node(nodeOf(chart, room.id));
    const own = captions.get(room)!;
    const figure = partFigure("room", spoken(own), boxFigure(own, { x, y }));
    figure.dataset.id = room.id;
    figures.set(room, figure);
  }
  for (const { link, isTurned, v, w, name } of edgesOf(chart)) {
    const edge = graph.edge(v, w, name);
    if (isTurned) edge.points?.reverse();
    figures.set(link, linkFigure(link, captions.get(link)!, edge));
  }
  return figures;
}

/** It runs across or down, whichever fills the space better. The chart must have a room. */
export function drawDiagram(chart: Chart, colorOf: KeyColor, space: Size): Diagram {
  const captions = new Map<Part, Caption[]>([
    ...chart.rooms.map((room) => [room, roomCaptions(room, colorOf)] as const),
    ...chart.links.map((link) => [link, linkCaptions(link, colorOf)] as const),
  ]);
  const [across, down] = [layOut(chart, captions, "LR"), layOut(chart, captions, "TB")];
  const graph = scaleToFit(across, space) >= scaleToFit(down, space) ? across : down;
  const scale = Math.max(SMALLEST_SCALE, scaleToFit(graph, space));
  const { width = 1, height = 1 } = graph.graph();
  const figures = figuresOf(chart, captions, graph);
  const size = { width: Math.floor(width * scale), height: Math.floor(height * scale) };
  const attributes = { ...size, viewBox: `0 0 ${width} ${height}`, role: "group" };
  return { picture: svg("svg", attributes, arrowHead(), ...figures.values()), figures };
}
