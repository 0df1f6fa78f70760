// What stands round the map in Play: the keys held, the buttons, and the figures at the end.
import { contextOf, counted, element } from "../dom";
import { drawMarker } from "../draw/contents";
import { lockOf } from "../draw/locks";
import { Painter } from "../draw/painter";
import type { Floor } from "../level";
import type { Game } from "./game";
import { floorName, rowsOf } from "./words";

const ICON_PIXELS = 40;

export interface Actions {
  search(): void;
  restart(): void;
}

function keyChip(floor: Floor, lock: number): HTMLElement {
  const look = lockOf(floor, { lock })!;
  const icon = element("canvas", { width: ICON_PIXELS, height: ICON_PIXELS });
  const tile = 0.7 * ICON_PIXELS;
  const margin = (ICON_PIXELS - tile) / 2;
  const painter = new Painter(contextOf(icon), { left: margin, top: margin, tile });
  drawMarker(painter, { x: 0, y: 0, kind: "key", lock }, 0, look);
  return element("li", {}, icon, look.label("key"));
}

export class Hud {
  private readonly held = element("ul", { id: "held", ariaLabel: "Keys held" });
  private readonly place = element("span", { id: "whereabouts" });
  private readonly figures = element("dl");
  private readonly again: HTMLButtonElement;
  private readonly ending: HTMLElement;

  constructor(panel: HTMLElement, footer: HTMLElement, { search, restart }: Actions) {
    this.again = element("button", { className: "primary", onclick: restart }, "Play again");
    this.ending = element(
      "section",
      { id: "ending", hidden: true, ariaLabel: "The end" },
      element("h2", {}, "You are through"),
      this.figures,
      this.again,
    );
    panel.append(this.ending);
    footer.append(
      this.place,
      this.held,
      element("button", { onclick: search, title: "For secret doors nearby (F)" }, "Search"),
      element("button", { onclick: restart }, "Restart"),
    );
  }

  show(game: Game | undefined): void {
    const wasOver = !this.ending.hidden;
    this.ending.hidden = !game?.isWon;
    if (!game) {
      this.place.replaceChildren();
      this.held.replaceChildren();
      return;
    }
    const { floor, keys } = game.here;
    const steps = counted(game.steps, "step");
    this.place.textContent = floor.floorCount > 1 ? `${floorName(floor)} · ${steps}` : steps;
    this.held.replaceChildren(...keys.held.map((lock) => keyChip(floor, lock)));
    if (game.isWon && !wasOver) this.showFigures(game);
  }

  private showFigures({ figures }: Game): void {
    const rows = rowsOf(figures).map(([name, value]) =>
      element("div", {}, element("dt", {}, name), element("dd", {}, value)),
    );
    this.figures.replaceChildren(...rows);
  }
}
