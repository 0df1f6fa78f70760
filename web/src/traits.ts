// What each kind of tile and of door is, from the core's tables, for all that draws.
import type { DoorKind, DoorTraits, Migung, TileTraits } from "migung";

let tables: Migung;

/** Call it before anything is drawn. */
export function takeTraitsFrom(migung: Migung): void {
  tables = migung;
}

export function tileTraits(tile: number): TileTraits {
  return tables.tileTraits(tile);
}

export function tileKinds(): readonly TileTraits[] {
  return tables.tileKinds;
}

export function doorTraits({ kind }: { kind: DoorKind }): DoorTraits {
  return tables.doorTraits(kind);
}

export function doorKinds(): readonly DoorTraits[] {
  return tables.doorKinds;
}
