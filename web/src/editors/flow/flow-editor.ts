// The texts of a flow and a piece beside their diagram: under the map, or on a phone in the panel.
import type { NamedPanel } from "../../controls/named-panel";
import { byId, element } from "../../dom";
import { problemOf } from "../../engine/jobs";
import type { Desk } from "../../recipe/desk";
import type { Stage } from "../../views/stage";
import type { DiagramView, Subject } from "./diagram-view";

const ROOMY = matchMedia("(min-width: 1000px) and (min-height: 600px)");
const captions = { flow: "Flow", piece: "Piece", floor: "This floor" };

export class FlowEditor {
  private readonly box = element("section", { id: "flow-editor", ariaLabel: "Flow editor" });
  private readonly paper = element("div", { id: "diagram", role: "group", ariaLabel: "Diagram" });
  private readonly radios = new Map<Subject["kind"], HTMLInputElement>();
  private readonly note = element("p", { className: "note" });
  private kind: Subject["kind"] = "flow";
  private view?: DiagramView;

  constructor(
    private readonly desk: Desk,
    private readonly stage: Stage,
    private readonly panels: Record<"flow" | "piece", NamedPanel>,
  ) {
    const texts = element(
      "div",
      { className: "texts" },
      panels.flow.flowTexts,
      panels.piece.flowTexts,
    );
    this.box.append(texts, element("div", { className: "picture" }, this.subjects(), this.paper));
    for (const kind of ["flow", "piece"] as const)
      panels[kind].flowTexts.addEventListener("focusin", () => this.turnTo(kind));
    const place = () =>
      ROOMY.matches ? byId("stage").append(this.box) : byId("flow-panel").prepend(this.box);
    ROOMY.addEventListener("change", place);
    place();
    this.box.hidden = true;
  }

  turnTo(kind: Subject["kind"]): void {
    this.kind = kind;
    this.show();
  }

  show(): void {
    const isOpen = !byId("flow-panel").hidden;
    const followed = this.desk.level?.floor.flow?.name;
    if (isOpen && followed && !this.desk.isPending) this.panels.flow.suggest(followed);
    const subjects = isOpen ? this.available() : [];
    const subject = subjects.find(({ kind }) => kind === this.kind) ?? subjects.at(0);
    this.box.hidden = !subject;
    for (const [kind, radio] of this.radios) {
      radio.parentElement!.hidden = !subjects.some((each) => each.kind === kind);
      radio.checked = kind === subject?.kind;
    }
    this.note.textContent = `This floor follows ${followed ?? "no flow"}.`;
    this.note.hidden = subject?.kind !== "flow" || subject.name === followed;
    if (this.view) this.view.show(subject);
    else if (subject) void this.load();
  }

  private available(): Subject[] {
    const subjects = (["flow", "piece"] as const).flatMap((kind): Subject[] => {
      const { name } = this.panels[kind];
      const key = `${kind}.${name}.map`;
      const errorLine = this.desk.problemAt(key)?.line;
      return name ? [{ kind, name, text: this.desk.textOf(key), errorLine }] : [];
    });
    const filled = this.desk.level?.floor.flow;
    if (filled) subjects.push({ kind: "floor", name: filled.name, text: filled.map });
    return subjects;
  }

  private subjects(): HTMLElement {
    const box = element("div", {
      className: "switch",
      role: "radiogroup",
      ariaLabel: "Diagram of",
    });
    for (const kind of ["flow", "piece", "floor"] as const) {
      const radio = element("input", { type: "radio", name: "diagram" });
      radio.onchange = () => this.turnTo(kind);
      this.radios.set(kind, radio);
      box.append(element("label", {}, radio, captions[kind]));
    }
    return element("div", { className: "subjects" }, box, this.note);
  }

  /** The diagram and the library that lays it out are fetched only now. */
  private async load(): Promise<void> {
    try {
      const { DiagramView } = await import("./diagram-view");
      this.view ??= new DiagramView(this.paper, this.stage);
      this.show();
    } catch (error) {
      this.paper.textContent = `The diagram could not start: ${problemOf(error).message}`;
    }
  }
}
