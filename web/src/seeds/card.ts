// One seed in the grid: its map and its main metrics, or why it was refused.
import type { Measures } from "migung";
import { contextOf, counted, element } from "../dom";
import { drawOverview } from "../draw/overview";
import { Painter } from "../draw/painter";
import { theme } from "../draw/theme";
import type { Sample } from "../level";

const MAP_PIXELS = { width: 480, height: 320 };
const END_RADIUS = 7;
const MOST_DIGITS = 8;

function thumbnail({ map, start, exit }: Sample): HTMLCanvasElement {
  const fitted = Math.min(MAP_PIXELS.width / map.width, MAP_PIXELS.height / map.height);
  const tile = fitted >= 2 ? Math.floor(fitted) : fitted;
  const canvas = element("canvas", {
    width: Math.ceil(map.width * tile),
    height: Math.ceil(map.height * tile),
  });
  const painter = new Painter(contextOf(canvas), { left: 0, top: 0, tile });
  drawOverview(painter, map);
  for (const [end, color] of [
    [start, theme.start],
    [exit, theme.exit],
  ] as const) {
    painter.disc(painter.middle(end), END_RADIUS + 2, theme.ink);
    painter.disc(painter.middle(end), END_RADIUS, color);
  }
  return canvas;
}

/** Neighbouring seeds differ at their ends. */
function shortened(seed: bigint): string {
  const digits = String(seed);
  return digits.length > MOST_DIGITS ? `…${digits.slice(-MOST_DIGITS)}` : digits;
}

function factsOf(measures: Measures): string[] {
  const { rooms, loops, dead_ends, route_length, backtrack_share } = measures;
  return [
    counted(rooms, "room"),
    counted(loops, "loop"),
    counted(dead_ends, "dead end"),
    counted(route_length, "step"),
    `${Math.round(100 * backtrack_share)}% retraced`,
  ];
}

export class Card {
  readonly button: HTMLButtonElement;
  private readonly picture = element("span", { className: "picture" });

  constructor(
    readonly seed: bigint,
    pick: (seed: bigint) => void,
  ) {
    this.button = element(
      "button",
      { className: "seed-card", disabled: true, ariaBusy: "true", onclick: () => pick(seed) },
      this.picture,
      element("b", { title: String(seed) }, `Seed ${shortened(seed)}`),
    );
  }

  get isWaiting(): boolean {
    return this.button.ariaBusy === "true";
  }

  show(sample: Sample): void {
    this.picture.append(thumbnail(sample));
    const facts = factsOf(sample.measures).map((fact) => element("span", {}, `${fact} `));
    this.button.append(element("small", { className: "metrics" }, ...facts));
    this.button.disabled = false;
    this.button.ariaBusy = "false";
  }

  refuse(reason: string): void {
    this.picture.append(element("small", {}, reason));
    this.button.append(element("small", {}, "Refused"));
    this.button.title = reason;
    this.button.classList.add("refused");
    this.button.ariaBusy = "false";
  }
}
