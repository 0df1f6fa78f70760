// WebAssembly turns NaN into 0 and 1.5 into 1 without a word, so values are checked on the way in.
// Only what C cannot be told is refused here; the core judges the rest.
import { MigungError } from "./error.js";
import type { Cell, Place } from "./types.js";

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  return isObject(value) ? "an object" : String(value);
}

export function refuse(name: string, value: unknown, wanted: string, key?: string): never {
  throw new MigungError(`${name} is ${describe(value)}, but must be ${wanted}`, "bad-input", key);
}

export function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return isObject(value) && Symbol.iterator in value;
}

export function integer(name: string, value: number, min = -(2 ** 31), max = 2 ** 31 - 1): number {
  if (!Number.isInteger(value)) refuse(name, value, "a whole number");
  if (value < min || value > max) refuse(name, value, `from ${min} to ${max}`);
  return value;
}

export function finite(name: string, value: number): number {
  return Number.isFinite(value) ? value : refuse(name, value, "a number");
}

export function flag(name: string, value: boolean): boolean {
  return typeof value === "boolean" ? value : refuse(name, value, "true or false");
}

/** The value's index among the choices, which is its number in C. */
export function choice<T>(name: string, value: T, choices: readonly T[]): number {
  const index = choices.indexOf(value);
  return index >= 0 ? index : refuse(name, value, `one of ${choices.join(", ")}`);
}

/** A string that survives being written as UTF-8 with a zero at its end. */
export function text(name: string, value: string, key?: string): string {
  if (typeof value !== "string") refuse(name, value, "a string", key);
  if (value.includes("\0")) refuse(name, value, "free of NUL characters", key);
  if (/\p{Surrogate}/u.test(value)) refuse(name, value, "free of lone surrogates", key);
  return value;
}

export function cell(name: string, value: Cell): Cell {
  if (!isObject(value) || Array.isArray(value)) refuse(name, value, "like {x: 3, y: 4}");
  return { x: integer(`${name}.x`, value.x), y: integer(`${name}.y`, value.y) };
}

export function place(name: string, value: Place): Place {
  const { x, y } = cell(name, value);
  return { floor: integer(`${name}.floor`, value.floor), x, y };
}

export function list<T>(name: string, value: Iterable<T>): T[] {
  return isIterable(value) ? [...value] : refuse(name, value, "an array");
}

/** A misspelt option would otherwise be ignored. */
export function knownOptions(options: object, names: readonly string[]): void {
  if (!isObject(options)) refuse("options", options, "an object");
  for (const name in options) choice("an option's name", name, names);
}
