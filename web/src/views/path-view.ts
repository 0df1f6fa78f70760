// Two picked tiles, and the search between them as it spreads.
import { byId, counted, onPick } from "../dom";
import { drawBadge, drawContents } from "../draw/contents";
import type { Painter } from "../draw/painter";
import { drawExplored, drawPath } from "../draw/search";
import { theme } from "../draw/theme";
import type { Engine } from "../engine/engine";
import {
  type Floor,
  type Method,
  type Point,
  type Path,
  terrainAt,
  terrainKindsIn,
} from "../level";
import { doorTraits } from "../traits";
import { describeTile } from "./labels";
import type { MapView } from "./map-view";
import type { Player } from "./player";

const SECONDS = 2.5;
const methodNames = { astar: "A*", jps: "Jump point search" };

function failureOf(isBarredBySecrets: boolean, { doors }: Floor): string {
  const secret = isBarredBySecrets ? ", or only a secret door leads to it" : "";
  const oneWay = doors.some((door) => doorTraits(door).oneWay)
    ? ", or a one-way door is in the way"
    : "";
  return `No path joins these tiles: one is wall, rock, water or other impassable terrain${secret}${oneWay}.`;
}

function hasSecrets({ doors }: Floor): boolean {
  return doors.some((door) => doorTraits(door).hidden);
}

function resultOf({ cells, cost, expanded }: Path, method: Method): string {
  const work = `${methodNames[method]} closed ${counted(expanded, "cell")}`;
  return `${work} to find a path of ${counted(cells.length - 1, "step")} that costs ${cost}.`;
}

/** The terrain on the path that costs more than plain ground. */
function terrainNote(floor: Floor, { cells }: Path): string {
  const crossed = cells.slice(1).map((cell) => terrainAt(floor, cell));
  const notes = terrainKindsIn(floor)
    .filter((kind) => kind.cost > 1 && crossed.includes(kind))
    .map((kind) => {
      const tiles = counted(crossed.filter((each) => each === kind).length, "tile");
      return `${tiles} of ${kind.name} at ${kind.cost} times the cost`;
    });
  return notes.length > 0 ? ` It crosses ${notes.join(", and ")}.` : "";
}

export class PathView {
  private floor?: Floor;
  private ends: Point[] = [];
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

  /** Begins with the way from the floor's start to its exit. */
  show(floor: Floor, autoplay: boolean): void {
    this.floor = floor;
    byId("use-secrets").hidden = !hasSecrets(floor);
    this.ends = [floor.start, floor.exit];
    void this.search(autoplay);
  }

  close(): void {
    this.request.abort();
  }

  private pick(tile: Point): void {
    this.ends = this.ends.length === 1 ? [this.ends[0], tile] : [tile];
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

  private outcomeOf(floor: Floor, search: Path): string {
    if (search.found) return resultOf(search, this.method) + terrainNote(floor, search);
    return failureOf(!this.secrets.checked && hasSecrets(floor), floor);
  }

  private drawFrame(floor: Floor, search: Path, frame: number): void {
    const isOver = frame === search.trace.length;
    const event = search.trace[Math.max(0, frame - 1)];
    const caption = isOver
      ? `${this.outcomeOf(floor, search)} Pick any two tiles.`
      : `${methodNames[this.method]} ${event.closed ? "closes" : "opens"} ${event.x}, ${event.y}: ${event.g} so far, and about ${event.h} to go.`;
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
      pick: (tile) => this.pick(tile),
      drawOver: (painter) => {
        drawSearch?.(painter);
        for (const end of this.ends) drawBadge(painter, end, theme.path);
        drawContents(painter, floor);
      },
    });
  }
}
