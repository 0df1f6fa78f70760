import { flag, integer, knownOptions, list } from "./arguments.js";
import { ContentReader, readTerrainKinds } from "./contents.js";
import type { Core } from "./core.js";
import type { Dungeon } from "./dungeon.js";
import type { Pointer } from "./exports.js";
import { autotiles, boxes, mesh, outlines } from "./geometry.js";
import { Grid } from "./grid.js";
import type { Origin } from "./origin.js";
import type { Twin } from "./pool.js";
import { MIGUNG_ALL_KEYS } from "./raw/constants.js";
import { travellersCosts } from "./route.js";
import { indexOf, keyBit } from "./search.js";
import { readCosts, remakeGrid } from "./costs.js";
import { Tile } from "./types.js";
import type {
  AutotileScheme,
  Door,
  Flow,
  GridOptions,
  Lock,
  Marker,
  Mesh,
  MeshOptions,
  Outline,
  PartitionNode,
  Passage,
  Rectangle,
  Room,
  TerrainKind,
} from "./types.js";

/** One floor of a dungeon. Its arrays are your own copies: writing to them changes no grid,
 * outline or mesh. Only `setTile` does. */
export class Floor {
  readonly index: number;
  readonly width: number;
  readonly height: number;
  /** Row after row: the `Tile` at (x, y) is `tiles[y * width + x]`. */
  readonly tiles: Uint8Array;
  /** Each tile's index into `terrainKinds`, laid out as `tiles` is. Null on a floor with none. */
  terrain: Uint8Array | null;
  /** The same on every floor. Kind 0 stands for no terrain, and the rest are in order of name. */
  readonly terrainKinds: readonly TerrainKind[];
  /** Every node, in the order of its making. The first is the whole map. */
  readonly partition: PartitionNode[];
  readonly rooms: Room[];
  readonly doors: Door[];
  readonly passages: Passage[];
  readonly markers: Marker[];
  readonly flow: Flow | null;
  /** By the `lock` of doors and keys. Only a floor with a flow lists its locks. */
  readonly locks: Lock[];
  readonly start: Marker;
  readonly exit: Marker;
  readonly #core: Core;
  readonly #owner: Dungeon;
  readonly #dungeon: Twin;
  readonly #origin: Origin;
  /** In the core's order, even after a game has sorted or shortened the public lists. */
  readonly #listed: { rooms: Room[]; doors: Door[]; markers: Marker[] };

  /** @internal */
  constructor(
    core: Core,
    owner: Dungeon,
    twin: Twin,
    origin: Origin,
    index: number,
    nameOf: (name: number) => string,
  ) {
    const { c } = core;
    const dungeon = core.dungeons.use(twin);
    const floor = c.migung_floor_at(dungeon, index);
    const reader = new ContentReader(core, floor, index, nameOf);
    this.#core = core;
    this.#owner = owner;
    this.#dungeon = twin;
    this.#origin = origin;
    this.index = index;
    this.width = c.migung_dungeon_width(dungeon);
    this.height = c.migung_dungeon_height(dungeon);
    this.tiles = core.copy(c.migung_tiles(floor), this.width * this.height);
    this.terrain = reader.terrain(this.tiles.length);
    this.terrainKinds = readTerrainKinds(core, dungeon);
    this.partition = reader.nodes();
    this.rooms = reader.rooms();
    this.doors = reader.doors();
    this.passages = reader.passages();
    this.markers = reader.markers();
    this.#listed = { rooms: [...this.rooms], doors: [...this.doors], markers: [...this.markers] };
    this.flow = reader.flow();
    this.locks = reader.locks();
    this.start = this.markers.find((marker) => marker.kind === "start")!;
    this.exit = this.markers.find((marker) => marker.kind === "exit")!;
  }

  /** @internal */
  get core(): Core {
    return this.#core;
  }

  /** @internal */
  get dungeon(): Dungeon {
    return this.#owner;
  }

  /** @internal */
  keepRoom(recipe: Pointer, room: number): void {
    const { c, error } = this.#core;
    this.#core.check(c.migung_recipe_keep_room(recipe, this.#pointer(), this.index, room, error));
  }

  /** Rock, off the map. */
  tileAt(x: number, y: number): Tile {
    return (this.tiles[indexOf(this, x, y)] ?? Tile.Rock) as Tile;
  }

  /** Null on a tile with no terrain, and off the map. */
  terrainAt(x: number, y: number): TerrainKind | null {
    const index = indexOf(this, x, y);
    const kind = this.terrain?.[index];
    return kind ? this.terrainKinds[kind] : null;
  }

  /** The room whose floor, stairs, water or doorway is on a tile, or null. */
  roomAt(x: number, y: number): Room | null {
    return this.#listed.rooms[this.#indexOnTile(this.#core.c.migung_room_on_tile, x, y)] ?? null;
  }

  doorAt(x: number, y: number): Door | null {
    return this.#listed.doors[this.#indexOnTile(this.#core.c.migung_door_on_tile, x, y)] ?? null;
  }

  /** The first, if there are several. */
  markerAt(x: number, y: number): Marker | null {
    const index = this.#indexOnTile(this.#core.c.migung_marker_on_tile, x, y);
    return this.#listed.markers[index] ?? null;
  }

  /** Sets a tile of an `editableCopy`, and its index into `terrainKinds`. Routes follow the edit,
   * and grids and geometry that were made earlier do not. Rooms, doors and markers stay listed. */
  setTile(x: number, y: number, tile: Tile, terrain = 0): void {
    this.#origin.setTile(this.#pointer(), [this.index, x, y, tile, terrain]);
    const index = indexOf(this, x, y);
    this.tiles[index] = tile;
    if (terrain !== 0) this.terrain ??= new Uint8Array(this.tiles.length);
    if (this.terrain) this.terrain[index] = terrain;
  }

  /** True on floor, corridor, doorways and stairs. */
  isWalkable(x: number, y: number): boolean {
    return this.#core.c.migung_tile_is_walkable(this.tileAt(x, y)) !== 0;
  }

  /** A new grid of the walkable tiles, at the cost of their terrain. Locked doors are blocked, but
   * for the locks in `keys`, and so are secret doors, but with `secrets`. A one-way door blocks the
   * direction that it faces. */
  grid(keys: "all" | Iterable<number> = "all", options: GridOptions = {}): Grid {
    knownOptions(options, ["secrets", "props"]);
    if (options.props !== undefined) return this.#travellersGrid(keys, options);
    const { secrets = false } = options;
    const core = this.#core;
    const { width, height, index } = this;
    const held =
      keys === "all"
        ? MIGUNG_ALL_KEYS
        : list("keys", keys).reduce((bits, lock) => bits | keyBit(lock), 0n);
    const make = flag("secrets", secrets)
      ? core.c.migung_floor_grid_with_secrets
      : core.c.migung_floor_grid;
    const grid = core.result(make(this.#pointer(), index, held, core.out, core.error));
    return new Grid(core, grid, readCosts(core, grid, width, height));
  }

  /** A new grid to look across. Rock, walls and every door but an arch are blocked, and water is
   * open. To open a door, `set` its tiles to 1. */
  sightGrid(): Grid {
    const core = this.#core;
    const { c, out, error } = core;
    const grid = core.result(c.migung_floor_sight_grid(this.#pointer(), this.index, out, error));
    return new Grid(core, grid, readCosts(core, grid, this.width, this.height));
  }

  /** For each tile, which of its neighbours are among the characters of `alike`. */
  autotiles(scheme: AutotileScheme, alike = "#"): Uint8Array {
    return autotiles(this.#core, this.#contents(), this.width * this.height, scheme, alike);
  }

  /** The borders between open and solid tiles. Water blocks walking, but not sight. */
  outlines(blocks: "sight" | "walking" = "sight"): Outline[] {
    return outlines(this.#core, this.#pointer(), this.index, blocks);
  }

  /** A few rectangles that cover the solid tiles exactly and never overlap, for colliders. */
  boxes(blocks: "sight" | "walking" = "sight"): Rectangle[] {
    return boxes(this.#core, this.#pointer(), this.index, blocks);
  }

  mesh(options: MeshOptions = {}): Mesh {
    return mesh(this.#core, this.#pointer(), this.index, options);
  }

  /** The tiles as text, a row a line. */
  toString(): string {
    const { width, height } = this;
    const text = new TextDecoder().decode(this.tiles);
    return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width)).join(
      "\n",
    );
  }

  #travellersGrid(locks: "all" | Iterable<number>, options: GridOptions): Grid {
    const core = this.#core;
    const floor = this.index;
    const keys = locks === "all" ? "all" : list("keys", locks).map((lock) => ({ floor, lock }));
    const costs = travellersCosts(core, this.#pointer(), floor, { ...options, keys });
    return new Grid(core, remakeGrid(core, costs), costs);
  }

  #indexOnTile(find: (floor: Pointer, x: number, y: number) => number, x: number, y: number) {
    return find(this.#contents(), integer("x", x), integer("y", y));
  }

  #contents(): Pointer {
    return this.#core.c.migung_floor_at(this.#pointer(), this.index);
  }

  #pointer(): Pointer {
    return this.#core.dungeons.use(this.#dungeon);
  }
}
