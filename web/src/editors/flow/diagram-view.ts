// Keeps a flow's diagram up to date, and lights each room in both the diagram and the map.
import { element } from "../../dom";
import { colorOfKey, keyNamesOf } from "../../draw/locks";
import { drawRing } from "../../draw/partition";
import { hues, theme } from "../../draw/theme";
import type { Size } from "../../level";
import type { Stage } from "../../views/stage";
import { type Chart, readChart } from "./chart";
import { type Diagram, drawDiagram } from "./diagram";
import "./diagram.css";
import { type Matches, matchFlow, matchPiece, type Part } from "./matching";

export interface Subject {
  /** "floor" is the flow of the floor in view, with its pieces filled in. */
  kind: "flow" | "piece" | "floor";
  name: string;
  text: string;
  errorLine?: number;
}

/** The layout runs at every key, and a larger one would hold up typing. */
const MOST_LINKS = 150;

export class DiagramView {
  private subject?: Subject;
  private chart: Chart = readChart("");
  private figures: Diagram["figures"] = new Map();
  private matches: Matches = new Map();
  /** The text, the size and the floor's locks that the diagram was drawn for. */
  private drawn = "";
  private litFrom?: "map" | "diagram";

  constructor(
    private readonly paper: HTMLElement,
    private readonly stage: Stage,
  ) {
    new ResizeObserver(() => this.show(this.subject)).observe(paper, { box: "border-box" });
    stage.onShow(() => this.light([], undefined));
    stage.onPoint((spot) => {
      if (!spot && this.litFrom !== "map") return;
      const parts = this.matches.get(spot?.room ?? -1) ?? [];
      this.light(parts, "map");
      this.reveal(parts[0]);
    });
  }

  /** Without a subject, the editor is shut. */
  show(subject: Subject | undefined): void {
    this.subject = subject;
    const space = { width: this.paper.offsetWidth, height: this.paper.offsetHeight };
    const wanted = JSON.stringify([subject?.text, space, this.stage.floor?.locks]);
    if (wanted !== this.drawn) {
      this.drawn = wanted;
      this.chart = readChart(subject?.text ?? "");
      this.light([], undefined);
      this.draw(space);
    }
    this.matches = this.match();
    for (const link of this.chart.links)
      this.figures.get(link)?.classList.toggle("wrong", link.line === subject?.errorLine);
  }

  private draw(space: Size): void {
    const { rooms, links } = this.chart;
    this.figures = new Map();
    if (rooms.length === 0) return this.say("Write a line such as start --- hall --- exit.");
    if (Math.max(rooms.length, links.length) > MOST_LINKS)
      return this.say(`The diagram shows up to ${MOST_LINKS} rooms and links.`);
    const { picture, figures } = drawDiagram(this.chart, (name) => this.colorOf(name), space);
    this.figures = figures;
    for (const [part, figure] of figures) this.listen(part, figure);
    this.paper.replaceChildren(picture);
  }

  /** A key has the colour that it has on the map, if it is there. */
  private colorOf(name: string): string {
    const onMap = this.stage.floor ? keyNamesOf(this.stage.floor) : [];
    const written = this.chart.rooms.flatMap(({ keys }) => keys).filter(Boolean);
    return name ? colorOfKey(name, onMap.includes(name) ? onMap : written) : hues.silver;
  }

  private say(text: string): void {
    this.paper.replaceChildren(element("p", { className: "note" }, text));
  }

  private match(): Matches {
    const { floor } = this.stage;
    if (!floor?.flow || !this.subject || this.figures.size === 0) return new Map();
    if (this.subject.kind === "piece") return matchPiece(floor, this.chart);
    return this.subject.name === floor.flow.name ? matchFlow(floor, this.chart) : new Map();
  }

  /** A tap's pointer leaves at once, so its room stays lit until another is. */
  private listen(part: Part, figure: SVGElement): void {
    const light = () => this.light([part], "diagram");
    const dim = () => {
      const focused = [...this.figures].filter(([, each]) => each.matches(":focus"));
      if (this.litFrom === "diagram")
        this.light(
          focused.map(([each]) => each),
          "diagram",
        );
    };
    figure.addEventListener("pointerenter", light);
    figure.addEventListener("click", light);
    figure.addEventListener("pointerleave", ({ pointerType }) => pointerType !== "touch" && dim());
    if (!figure.hasAttribute("tabindex")) return;
    figure.addEventListener("focus", light);
    figure.addEventListener("blur", dim);
  }

  private light(parts: Part[], from: DiagramView["litFrom"]): void {
    this.litFrom = from;
    for (const [part, figure] of this.figures) figure.classList.toggle("lit", parts.includes(part));
    const lit = [...this.matches].filter(([, own]) => own.some((part) => parts.includes(part)));
    this.stage.mark("flow", (painter, { rooms }) => {
      for (const room of lit.map(([index]) => rooms[index])) {
        painter.fill(painter.pixels(room), `${theme.overlay}50`);
        drawRing(painter, room);
      }
    });
  }

  /** Scrolls the diagram alone, since the map must stay under the pointer. */
  private reveal(part: Part | undefined): void {
    const box = part && this.figures.get(part)?.getBoundingClientRect();
    if (!box) return;
    const view = this.paper.getBoundingClientRect();
    this.paper.scrollBy(
      Math.min(0, box.left - view.left) || Math.max(0, box.right - view.right),
      Math.min(0, box.top - view.top) || Math.max(0, box.bottom - view.bottom),
    );
  }
}
