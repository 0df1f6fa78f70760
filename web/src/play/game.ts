// The rules of a walk through a dungeon. They know nothing of the page.
import type { Migung, View } from "migung";
import type { Door, Floor, Point } from "../level";
import { doorTraits, tileTraits } from "../traits";
import { Exploration } from "./exploration";

const SEARCH_RADIUS = 3;

/** What an action brought about. */
export type News =
  | { what: "took" | "unlocked" | "locked"; lock: number }
  | { what: "began" | "opened" | "one-way" | "no-way" | "secret" | "no-secret" }
  | { what: "down" | "up" | "won" };

const FAILURES: News["what"][] = ["locked", "one-way", "no-way", "no-secret"];

export interface Figures {
  steps: number;
  /** Those onto ground that had been walked before. */
  retracedSteps: number;
  /** Of the walkable tiles of all floors. */
  seenShare: number;
  keys: { found: number; of: number };
  secrets: { found: number; of: number };
}

export function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

function sum<Item>(items: readonly Item[], count: (item: Item) => number): number {
  return items.reduce((total, item) => total + count(item), 0);
}

export class Game {
  at: Point;
  view: View;
  isWon = false;
  steps = 0;
  /** What happened last. A plain step leaves it as it is, unless it told of a failure. */
  news?: News = { what: "began" };
  private depth = 0;
  private keysFound = 0;
  private secretsFound = 0;
  private readonly trodden = new Set<string>();
  private readonly visited: Exploration[] = [];

  constructor(
    private readonly migung: Migung,
    private readonly floors: readonly Floor[],
  ) {
    this.at = floors[0].start;
    this.view = this.here.look(this.at);
  }

  get here(): Exploration {
    return (this.visited[this.depth] ??= new Exploration(this.migung, this.floors[this.depth]));
  }

  get figures(): Figures {
    const count = (of: (floor: Floor) => { length: number }) =>
      sum(this.floors, (floor) => of(floor).length);
    const ground = count(({ tiles }) => tiles.filter((tile) => tileTraits(tile).walkable));
    const keys = count(({ markers }) => markers.filter(({ lock }) => lock !== null));
    const secrets = count(({ doors }) => doors.filter((door) => doorTraits(door).hidden));
    return {
      steps: this.steps,
      retracedSteps: this.steps - this.trodden.size,
      seenShare: sum(this.visited, ({ seenGround }) => seenGround) / ground,
      keys: { found: this.keysFound, of: keys },
      secrets: { found: this.secretsFound, of: secrets },
    };
  }

  /** The steps to a tile, over ground that has been seen. */
  wayTo(goal: Point): Point[] {
    if (this.isWon) return [];
    const way = this.here.wayBetween(this.at, goal);
    if (way.length === 0) this.news = { what: "no-way" };
    return way;
  }

  /** To a neighbouring tile. Gives whether the player moved. In passing, stairs are not taken. */
  step(to: Point, { inPassing = false } = {}): boolean {
    if (this.isWon) return false;
    if (this.news && FAILURES.includes(this.news.what)) this.news = undefined;
    if (!this.makeWay(to)) return false;
    this.steps++;
    this.trodden.add(`${this.depth} ${to.x} ${to.y}`);
    this.arriveAt(to);
    if (!inPassing) this.takeStairs();
    return true;
  }

  /** Opens the secret doors that are near and in sight. */
  search(): void {
    if (this.isWon) return;
    const isNear = ({ x, y }: Point) => Math.hypot(x - this.at.x, y - this.at.y) <= SEARCH_RADIUS;
    const found = this.here.hiddenDoorsIn(this.view.cells.filter(isNear));
    for (const door of found) this.here.open(door);
    this.secretsFound += found.length;
    this.news = { what: found.length > 0 ? "secret" : "no-secret" };
    this.arriveAt(this.at);
  }

  /** Those that the player stands on, if any. The last exit ends the game. */
  takeStairs(): void {
    const { start, exit } = this.here.floor;
    if (this.isWon) return;
    if (isSame(this.at, exit) && this.depth === this.floors.length - 1) {
      this.isWon = true;
      this.news = { what: "won" };
    } else if (isSame(this.at, exit)) {
      this.news = { what: "down" };
      this.arriveAt(this.floors[++this.depth].start);
    } else if (isSame(this.at, start) && this.depth > 0) {
      this.news = { what: "up" };
      this.arriveAt(this.floors[--this.depth].exit);
    }
  }

  private makeWay(to: Point): boolean {
    if (!this.here.canStep(this.at, to)) {
      if (this.isAgainstOneWay(to)) this.news = { what: "one-way" };
      return false;
    }
    const door = this.here.shutDoorAt(to);
    return !door || this.open(door);
  }

  /** Of a step that was refused: nothing else bars a straight one between two open tiles. */
  private isAgainstOneWay(to: Point): boolean {
    const isStraight = to.x === this.at.x || to.y === this.at.y;
    return isStraight && tileTraits(this.here.tileAt(to)).walkable;
  }

  private open(door: Door): boolean {
    const { lock } = door;
    const opens = lock === null || this.here.keys.tryOn(lock);
    this.news = lock === null ? { what: "opened" } : { what: opens ? "unlocked" : "locked", lock };
    if (opens) this.here.open(door);
    return opens;
  }

  private arriveAt(place: Point): void {
    this.at = place;
    this.view = this.here.look(place);
    for (const { lock } of this.here.takeKeysAt(place)) {
      this.keysFound++;
      this.news = { what: "took", lock: lock! };
    }
  }
}
