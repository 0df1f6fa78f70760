// Two picked tiles, and the search between them as it spreads.
import { byId, onPick } from "../dom";
import { drawBadge, drawContents } from "../draw/contents";
import type { Painter } from "../draw/painter";
import { drawExplored, drawPath } from "../draw/search";
import { theme } from "../draw/theme";
import type { Engine } from "../engine/engine";
import type { Search } from "../engine/search";
import type { Floor, Method, Point } from "../level";
import { doorTraits } from "../traits";
import { describeTile } from "./labels";
import type { MapView } from "./map-view";
import { methodNames, outcomeOf } from "./path-report";
import type { Player } from "./player";

const SECONDS = 2.5;

function hasSecrets({ doors }: Floor): boolean {
  return doors.some((door) => doorTraits(door).hidden);
}

export class PathView {
  private floor?: Floor;
  private ends: Point[] = [];
  /** What was picked on each floor of the dungeon in view. */
  private readonly picks = new Map<number, Point[]>();
  private method: Method = "astar";
  private readonly secrets = byId<HTMLInputElement>("secrets");
  private request = new AbortController();

  constructor(
    private readonly engine: Engine,
    private readonly map: MapView,
    private readonly player: Player,
  ) {
    onPick<Method>("method", (method) => {
      this.method = method;
      void this.search(true);
    });
    this.secrets.onchange = () => void this.search(true);
  }

  /** Begins with the way from the floor's start to its exit, unless tiles were picked on it. */
  show(floor: Floor, autoplay: boolean): void {
    if (floor.hash !== this.floor?.hash) this.picks.clear();
    this.floor = floor;
    byId("use-secrets").hidden = !hasSecrets(floor);
    this.ends = this.picks.get(floor.source.floor) ?? [floor.start, floor.exit];
    void this.search(autoplay);
  }

  close(): void {
    this.request.abort();
  }

  private pick(floor: Floor, tile: Point): void {
    this.ends = this.ends.length === 1 ? [this.ends[0], tile] : [tile];
    this.picks.set(floor.source.floor, this.ends);
    void this.search(true);
  }

  private async search(autoplay: boolean): Promise<void> {
    this.close();
    const { signal } = (this.request = new AbortController());
    const { floor, method } = this;
    const [from, to] = this.ends;
    if (!floor) return;
    const caption = to ? "Searching…" : "Now pick the goal.";
    this.player.load({ last: 0, seconds: 0, show: () => this.draw(floor, caption) }, false);
    if (!to) return;

    const secrets = this.secrets.checked;
    const reply = await this.engine.run("search", { ...floor.source, from, to, method, secrets });
    if (signal.aborted || !reply) return;
    if ("problem" in reply) return this.draw(floor, reply.problem.message);
    const search = reply.result;
    const show = (frame: number) => this.drawFrame(floor, search, frame);
    this.player.load({ last: search.trace.length, seconds: SECONDS, show }, autoplay);
  }

  private drawFrame(floor: Floor, search: Search, frame: number): void {
    const isOver = frame === search.trace.length;
    const event = search.trace[Math.max(0, frame - 1)];
    const caption = isOver
      ? `${outcomeOf(floor, search, this.ends, this.method)} Pick any two tiles.`
      : `${methodNames[search.method]} ${event.closed ? "closes" : "opens"} ${event.x}, ${event.y}: ${event.g} so far, and about ${event.h} to go.`;
    this.draw(floor, caption, (painter) => {
      drawExplored(painter, search, frame);
      if (isOver) drawPath(painter, search.cells);
    });
  }

  private draw(floor: Floor, caption: string, drawSearch?: (painter: Painter) => void): void {
    byId("caption").textContent = caption;
    this.map.show({
      map: floor,
      describe: (tile) => describeTile(floor, tile),
      pick: (tile) => this.pick(floor, tile),
      drawOver: (painter) => {
        drawSearch?.(painter);
        for (const end of this.ends) drawBadge(painter, end, theme.path);
        drawContents(painter, floor);
      },
    });
  }
}
