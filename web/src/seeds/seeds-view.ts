// The seeds that follow the one in view, to pick from.
import { element } from "../dom";
import { Engine } from "../engine/engine";
import type { Floor } from "../level";
import type { View, ViewTools } from "../views/view";
import { Card } from "./card";
import "./seeds.css";

const DOZEN = 12;

export interface Chooser {
  /** The code of the recipe that another seed would be tried on. */
  code(): string;
  pick(seed: bigint): void;
}

export class SeedsView implements View {
  /** A worker of its own, so that the map never waits for the grid. */
  private readonly engine = new Engine();
  private readonly grid = element("div", { id: "seed-grid", role: "group", ariaLabel: "Seeds" });
  private cards: Card[] = [];
  private subject = { code: "", floor: 0 };
  private request = new AbortController();

  constructor(
    private readonly tools: ViewTools,
    private readonly chooser: Chooser,
  ) {
    const onclick = () => this.addDozen(this.cards.at(-1)!.seed);
    tools.panel.append(this.grid, element("button", { id: "more-seeds", onclick }, "More seeds"));
  }

  /** A seed that was picked from the grid leaves it as it was, for a second thought. */
  show({ source }: Floor): void {
    const seed = BigInt(source.seed);
    const subject = { code: this.chooser.code(), floor: source.floor };
    const isListed = this.cards.some((card) => card.seed === seed);
    if (isListed && subject.code === this.subject.code && subject.floor === this.subject.floor) {
      void this.fill();
    } else {
      this.subject = subject;
      this.cards = [];
      this.grid.replaceChildren();
      this.addDozen(seed);
    }
    for (const card of this.cards) card.button.ariaCurrent = String(card.seed === seed);
    this.tools.say("Pick a seed. Steps are those from the start, by every key, to the last exit.");
  }

  close(): void {
    this.request.abort();
  }

  private addDozen(after: bigint): void {
    for (let nth = 1; nth <= DOZEN; nth++) {
      const card = new Card(BigInt.asUintN(64, after + BigInt(nth)), this.chooser.pick);
      this.cards.push(card);
      this.grid.append(card.button);
    }
    void this.fill();
  }

  private async fill(): Promise<void> {
    this.close();
    const { signal } = (this.request = new AbortController());
    for (const card of this.cards.filter(({ isWaiting }) => isWaiting)) {
      const reply = await this.engine.run("sample", { ...this.subject, seed: String(card.seed) });
      if (signal.aborted || !reply) return;
      if ("problem" in reply) card.refuse(reply.problem.message);
      else card.show(reply.result);
    }
  }
}
