// Joins the game to the map, the keyboard and the pointer.
import type { Migung } from "migung";
import { drawContents } from "../draw/contents";
import type { Floor, Point, Source } from "../level";
import type { View, ViewTools } from "../views/view";
import { drawFog, drawPlayer } from "./fog";
import { Game, isSame } from "./game";
import { Hud } from "./hud";
import { directionOf } from "./steering";
import { describeKnown, sentenceFor } from "./words";
import "./play.css";

const STEP_MS = 45;
/** Large enough for a finger, and for a phone's map to hold most of what is in sight. */
const TILE_PIXELS = matchMedia("(max-width: 820px)").matches ? 22 : 30;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class PlayView implements View {
  private readonly hud: Hud;
  private floors?: Floor[];
  private game?: Game;
  /** What is left of the walk to a tapped tile. */
  private way: Point[] = [];
  private pace?: number;
  private request = new AbortController();

  constructor(
    private readonly migung: Migung,
    private readonly tools: ViewTools,
  ) {
    this.hud = new Hud(tools.panel, tools.footer, {
      search: () => this.act((game) => game.search()),
      restart: () => this.restart(),
    });
  }

  /** A look at another view keeps the game, and another level ends it. */
  show({ source }: Floor, isOpening: boolean): void {
    this.request.abort();
    this.halt();
    const played = this.floors?.[0].source;
    if (played?.code === source.code && played.seed === source.seed) this.begin();
    else void this.load(source);
    if (isOpening) this.tools.map.focus();
  }

  close(): void {
    this.request.abort();
    this.halt();
    this.tools.map.fit();
  }

  private async load(source: Source): Promise<void> {
    const { signal } = (this.request = new AbortController());
    this.floors = this.game = undefined;
    this.hud.show(undefined);
    this.tools.say("Going in…");
    const reply = await this.tools.engine.run("floors", source);
    if (signal.aborted || !reply) return;
    if ("problem" in reply) return this.tools.say(reply.problem.message);
    this.floors = reply.result;
    this.begin();
  }

  private restart(): void {
    if (!this.floors) return;
    this.halt();
    this.game = undefined;
    this.begin();
    this.tools.map.focus();
  }

  private begin(): void {
    this.game ??= new Game(this.migung, this.floors!);
    this.draw(this.game);
    this.tools.map.follow(this.game.at, TILE_PIXELS);
  }

  private halt(): void {
    clearTimeout(this.pace);
    this.way = [];
  }

  private act(action: (game: Game) => void): void {
    if (!this.game) return;
    this.halt();
    action(this.game);
    this.draw(this.game);
    this.tools.map.focus();
  }

  private handleKey(event: KeyboardEvent): boolean {
    const way = directionOf(event);
    if (way) this.act((game) => game.step({ x: game.at.x + way.x, y: game.at.y + way.y }));
    else if (event.code === "KeyF") this.act((game) => game.search());
    else if (event.key === "Enter" || event.key === " ") this.act((game) => game.takeStairs());
    else return false;
    return true;
  }

  private goTo(goal: Point): void {
    this.act((game) => {
      if (isSame(goal, game.at)) return game.takeStairs();
      this.way = game.wayTo(goal);
      if (this.way.length > 0) this.walkOn(game);
    });
  }

  /** For those who ask for less motion, the whole walk is one move. */
  private walkOn(game: Game): void {
    do {
      const next = this.way.shift()!;
      if (!game.step(next, { inPassing: this.way.length > 0 })) this.way = [];
    } while (stillness.matches && this.way.length > 0);
    if (this.way.length === 0) return;
    this.pace = setTimeout(() => {
      this.walkOn(game);
      this.draw(game);
    }, STEP_MS);
  }

  private draw(game: Game): void {
    const { map, say } = this.tools;
    const { at, view, news } = game;
    const { known } = game.here;
    map.show({
      map: known,
      describe: (tile) => describeKnown(known, tile),
      pick: (tile) => this.goTo(tile),
      hidesCursor: true,
      key: (event) => this.handleKey(event),
      drawOver: (painter) => {
        drawContents(painter, known);
        drawFog(painter, view, at);
        drawPlayer(painter, at, this.way);
      },
    });
    map.follow(at);
    say(news ? sentenceFor(news, known) : "");
    this.hud.show(game);
  }
}
