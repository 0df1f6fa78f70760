// Gives a view its button and its parts of the page, and fetches it when it is first opened.
import { byId, element } from "../dom";
import type { Engine } from "../engine/engine";
import { problemOf } from "../engine/jobs";
import type { Floor } from "../level";
import type { MapView } from "./map-view";
import type { View, ViewEntry, ViewTools } from "./view";

export class AddedView {
  private readonly tools: ViewTools;
  private loading?: Promise<View>;
  /** The floor that it is to show, for as long as it is picked. */
  private wanted?: Floor;
  /** The view, once it has shown a floor and until it is closed. */
  private opened?: View;

  constructor(
    private readonly entry: ViewEntry,
    map: MapView,
    engine: Engine,
  ) {
    const { name, label } = entry;
    const radio = element("input", {
      type: "radio",
      name: "mode",
      value: name,
      autocomplete: "off",
    });
    const panel = element("div", { id: `${name}-view`, className: "view", hidden: true });
    const footer = element("div", { id: `${name}-footer`, className: "view-footer", hidden: true });
    panel.classList.toggle("covers-map", entry.coversMap ?? false);
    byId("mode").append(element("label", {}, radio, label));
    byId("pointed").before(panel);
    byId("caption").before(footer);
    const say = (text: string) => {
      if (this.wanted) byId("caption").textContent = text;
    };
    this.tools = { map, engine, panel, footer, say };
  }

  async show(floor: Floor): Promise<void> {
    this.wanted = floor;
    this.tools.panel.hidden = this.tools.footer.hidden = false;
    try {
      const view = await (this.loading ??= this.entry.load(this.tools));
      if (this.wanted !== floor) return;
      const isOpening = !this.opened;
      this.opened = view;
      view.show(floor, isOpening);
    } catch (error) {
      this.loading = undefined;
      this.tools.say(`${this.entry.label} could not start: ${problemOf(error).message}`);
    }
  }

  close(): void {
    this.opened?.close();
    this.wanted = this.opened = undefined;
    this.tools.panel.hidden = this.tools.footer.hidden = true;
  }
}
