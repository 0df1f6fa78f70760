import type { Functions, Pointer } from "./raw/functions.js";

export type { Pointer };

/** What the module exports: the functions of migung.h and of this package's C, and its memory. */
export interface Exports extends Functions {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  free(memory: Pointer): void;
}
