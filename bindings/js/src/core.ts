// One instance of the module: its memory, its errors and its callbacks. No view of that memory
// ever leaves the package, since growth would empty it.
import * as binary from "./binary.js";
import { MigungError, type Status } from "./error.js";
import type { Exports, Pointer } from "./exports.js";
import { unpack } from "./lzma.js";
import { Pool } from "./pool.js";
import { MIGUNG_OK, migung_status_names } from "./raw/constants.js";
import { migung_error } from "./raw/structs.js";
import type { Warning } from "./types.js";

/** How a struct lies in the module's memory. raw/structs.ts has one for each. */
export interface Layout<Struct> {
  readonly size: number;
  read(view: DataView, at: Pointer): Struct;
  write(view: DataView, at: Pointer, from: Struct): void;
}

/** Enough for any number or small struct that a call hands back. */
const OUT_BYTES = 256;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

type Listener = (first: Pointer, second: Pointer) => void;

/** A migung_error. Its line and column are within the key's value, or 0. */
export interface Report extends Warning {
  line: number;
  column: number;
}

/** Gives a report its place in a recipe file, if it has one. */
export type Locator = (report: Report) => Warning | undefined;

let compiled: Promise<WebAssembly.Module> | undefined;

/** The module is embedded, so no bundler or server has to be told where to find it. */
async function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(unpack(atob(binary.packed), binary.size));
}

export class Core {
  /** The migung_error of every call. */
  readonly error: Pointer;
  /** For what a call hands back through a pointer. */
  readonly out: Pointer;
  readonly search: Pointer;
  /** The migung_view of every grid. What it sees is copied out at once. */
  readonly sight: Pointer;
  readonly recipes = new Pool(16, (pointer) => this.c.migung_recipe_free(pointer));
  readonly dungeons = new Pool(32, (pointer) => this.#freeDungeon(pointer));
  readonly grids = new Pool(256, (pointer) => this.c.migung_grid_free(pointer));
  /** One or two for each grid that makes fields. Refilling one costs only what the last fill reached. */
  readonly fields = new Pool(256, (pointer) => this.c.migung_field_free(pointer));
  readonly #travellers = new Map<Pointer, Pointer>(); // by dungeon
  #bytes = new Uint8Array();
  #words = new Int32Array();
  #view = new DataView(this.#bytes.buffer);
  #listener: Listener | undefined;
  #locator: Locator | undefined;

  static async start(): Promise<Core> {
    const tell = (answer: number) => (_context: Pointer, first: Pointer, second: Pointer) => {
      core.#listener?.(first, second);
      return answer;
    };
    // Each answer is the one that asks for more.
    const host = { key: tell(0), trace: tell(0), warning: tell(0), fault: tell(1) };
    const instance = await WebAssembly.instantiate(await (compiled ??= compile()), { host });
    const core: Core = new Core(instance.exports as unknown as Exports);
    return core;
  }

  private constructor(readonly c: Exports) {
    c._initialize();
    this.error = this.made(c.malloc(migung_error.size));
    this.out = this.made(c.malloc(OUT_BYTES));
    this.search = this.made(c.migung_search_new());
    this.sight = this.made(c.migung_view_new());
  }

  /** Any call that allocates may empty this view and the next two, so ask again after one. */
  get bytes(): Uint8Array<ArrayBuffer> {
    this.#followGrowth();
    return this.#bytes;
  }

  get words(): Int32Array {
    this.#followGrowth();
    return this.#words;
  }

  get view(): DataView {
    this.#followGrowth();
    return this.#view;
  }

  #followGrowth(): void {
    if (this.#bytes.length > 0) return;
    const { buffer } = this.c.memory;
    this.#bytes = new Uint8Array(buffer);
    this.#words = new Int32Array(buffer);
    this.#view = new DataView(buffer);
  }

  read<Struct>(layout: Layout<Struct>, pointer: Pointer): Struct {
    return layout.read(this.view, pointer >>> 0);
  }

  readArray<Struct>(layout: Layout<Struct>, array: Pointer, count: number): Struct[] {
    const { view } = this;
    const items: Struct[] = [];
    for (let at = array >>> 0; items.length < count; at += layout.size) {
      items.push(layout.read(view, at));
    }
    return items;
  }

  /** Each struct of a getter that gives NULL past the last. */
  readAll<Struct>(layout: Layout<Struct>, at: (index: number) => Pointer): Struct[] {
    const items: Struct[] = [];
    for (let struct = at(0); struct !== 0; struct = at(items.length)) {
      items.push(this.read(layout, struct));
    }
    return items;
  }

  /** Pointers come back from the module as signed numbers, so each use starts with `>>>`. */
  copy(pointer: Pointer, length: number): Uint8Array<ArrayBuffer> {
    const start = pointer >>> 0;
    return this.bytes.slice(start, start + length);
  }

  string(pointer: Pointer): string {
    const start = pointer >>> 0;
    return decoder.decode(this.bytes.subarray(start, this.bytes.indexOf(0, start)));
  }

  /** Throws the core's error, unless the status is MIGUNG_OK. */
  check(status: number): void {
    if (status === MIGUNG_OK) return;
    const { key, message, ...place } = this.report(this.error);
    throw new MigungError(message, migung_status_names[status] as Status, key, place);
  }

  /** What a migung_error says. */
  report(error: Pointer): Warning {
    const { key, message, line, column } = this.read(migung_error, error);
    const said = { key: this.string(key) || null, message: this.string(message) };
    return this.#locator?.({ ...said, line, column }) ?? said;
  }

  /** What the core reports during `call` goes through the locator. */
  locating<T>(locator: Locator | undefined, call: () => T): T {
    const outer = this.#locator;
    this.#locator = locator;
    try {
      return call();
    } finally {
      this.#locator = outer;
    }
  }

  /** It lasts as long as the dungeon, since it holds the grid of each floor that it has crossed. */
  travellerOf(dungeon: Pointer): Pointer {
    let traveller = this.#travellers.get(dungeon);
    if (traveller === undefined) {
      traveller = this.made(this.c.migung_traveller_new(dungeon));
      this.#travellers.set(dungeon, traveller);
    }
    return traveller;
  }

  #freeDungeon(dungeon: Pointer): void {
    this.c.migung_traveller_free(this.#travellers.get(dungeon) ?? 0);
    this.#travellers.delete(dungeon);
    this.c.migung_dungeon_free(dungeon);
  }

  /** The pointer or number that a call left in `out`. */
  result(status: number): Pointer {
    this.check(status);
    return this.view.getInt32(this.out >>> 0, true);
  }

  /** The pointer of a call that gives NULL without memory. */
  made(pointer: Pointer): Pointer {
    if (pointer === 0) throw outOfMemory();
    return pointer;
  }

  withMemory<T>(size: number, use: (pointer: Pointer) => T): T {
    const pointer = this.made(size < 2 ** 32 ? this.c.malloc(Math.max(size, 1)) : 0);
    try {
      return use(pointer);
    } finally {
      this.c.free(pointer);
    }
  }

  withArray<Struct, T>(
    layout: Layout<Struct>,
    items: readonly Struct[],
    use: (array: Pointer) => T,
  ): T {
    return this.withMemory(layout.size * items.length, (array) => {
      const { view } = this;
      items.forEach((item, index) => layout.write(view, (array >>> 0) + index * layout.size, item));
      return use(array);
    });
  }

  withCopy<T>(data: Uint8Array, use: (pointer: Pointer) => T): T {
    return this.withMemory(data.byteLength, (pointer) => {
      this.bytes.set(data, pointer >>> 0);
      return use(pointer);
    });
  }

  withString<T>(text: string, use: (pointer: Pointer) => T): T {
    const capacity = 3 * text.length + 1;
    return this.withMemory(capacity, (pointer) => {
      const start = pointer >>> 0;
      const target = this.bytes.subarray(start, start + capacity);
      target[encoder.encodeInto(text, target).written] = 0;
      return use(pointer);
    });
  }

  /** The text of a call that writes like snprintf, and gives MIGUNG_NONE for none. */
  written(write: (buffer: Pointer, capacity: number) => number): string | undefined {
    const length = write(0, 0);
    if (length < 0) return undefined;
    return this.withMemory(length + 1, (buffer) => {
      write(buffer, length + 1);
      return this.string(buffer);
    });
  }

  /** Reads each struct that the core hands to its visitor during `call`. */
  collect<T>(read: (first: Pointer, second: Pointer) => T, call: () => void): T[] {
    const items: T[] = [];
    this.#listener = (first, second) => items.push(read(first, second));
    try {
      call();
    } finally {
      this.#listener = undefined;
    }
    return items;
  }
}

export function orNull(index: number): number | null {
  return index < 0 ? null : index;
}

export function outOfMemory(): MigungError {
  return new MigungError("out of memory", "no-memory");
}
