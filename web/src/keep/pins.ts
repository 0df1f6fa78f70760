// The rooms that were pinned or let go on one level, until a roll writes them into its recipe.
import type { Floor, Source } from "../level";
import type { Draft } from "../recipe/draft";

/** The names that the core gives to the prefabs of kept rooms. */
const KEPT = /^kept_\d+$/;

/** The prefab by which the recipe holds a room in its place. */
export function pinningPrefab(draft: Draft, { rooms }: Floor, room: number): string | undefined {
  const { prefab } = rooms[room];
  return prefab !== null && draft.recipe.get(`prefab.${prefab}.at`) !== "none" ? prefab : undefined;
}

function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

/** It never changes. */
export class Pins {
  constructor(
    readonly draft: Draft,
    readonly source: Source,
    /** For each floor, its newly pinned rooms in ascending order. */
    readonly added: readonly number[][] = [],
    private readonly released: readonly string[] = [],
    /** The keys that hold the added rooms. */
    private readonly entries: readonly [string, string][] = [],
  ) {}

  get isChanged(): boolean {
    return this.released.length > 0 || this.added.some((rooms) => rooms.length > 0);
  }

  isOn({ code, seed }: Source): boolean {
    return code === this.source.code && seed === this.source.seed;
  }

  roomsOf(floor: Floor): number[] {
    return [...floor.rooms.keys()].filter((room) => {
      const prefab = pinningPrefab(this.draft, floor, room);
      if (prefab !== undefined) return !this.released.includes(prefab);
      return this.added[floor.source.floor]?.includes(room);
    });
  }

  /** Pins a room or lets it go. Give the result its keys with `heldBy`. */
  toggle(floor: Floor, room: number): Pins {
    const { draft, source, added, released } = this;
    const prefab = pinningPrefab(draft, floor, room);
    if (prefab !== undefined) return new Pins(draft, source, added, toggled(released, prefab));
    const rooms = Array.from({ length: floor.floorCount }, (_, index) => added[index] ?? []);
    rooms[floor.source.floor] = toggled(rooms[floor.source.floor], room).sort((a, b) => a - b);
    return new Pins(draft, source, rooms, released);
  }

  heldBy(entries: [string, string][]): Pins {
    return new Pins(this.draft, this.source, this.added, this.released, entries);
  }

  /** A prefab that somebody drew loses only its place. */
  writeInto(draft: Draft): Draft {
    const bare = this.added.length > 0 ? this.withoutEarlierTries(draft) : draft;
    const pinned = this.entries.reduce((made, [key, value]) => made.with(key, value), bare);
    return this.released.reduce(
      (made, name) =>
        KEPT.test(name) ? made.without(`prefab.${name}.`) : made.with(`prefab.${name}.at`, "none"),
      pinned,
    );
  }

  /** A roll that was refused leaves its pins in the draft, and the level in view as it was. */
  private withoutEarlierTries(draft: Draft): Draft {
    const own = this.draft.namesOf("prefab");
    const strays = draft.namesOf("prefab").filter((name) => KEPT.test(name) && !own.includes(name));
    return strays.reduce((made, name) => made.without(`prefab.${name}.`), draft);
  }
}
