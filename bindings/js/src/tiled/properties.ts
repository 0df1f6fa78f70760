import type { StoredPart } from "../json/stored.js";
import type { TiledProperty } from "./types.js";

function typeOf(value: TiledProperty["value"]): TiledProperty["type"] {
  if (typeof value === "string") return "string";
  return typeof value === "number" ? "int" : "bool";
}

/** A value that is null is left out. */
export function propertiesOf(values: StoredPart): TiledProperty[] {
  return Object.entries(values).flatMap(([name, value]) =>
    value === null ? [] : { name, type: typeOf(value), value },
  );
}
