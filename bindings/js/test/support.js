import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { MigungError } from "migung";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const PACKAGE = `${ROOT}bindings/js`;

export function run(program, args, options = {}) {
  return execFileSync(program, args, {
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 26,
    ...options,
  });
}

/** What the native command prints. */
export function command(args, input) {
  return run(`${ROOT}build/migung`, args, { input });
}

export function commandJson(args, input) {
  return JSON.parse(command([...args, "--format", "json"], input));
}

/** Whole numbers below a bound, the same on every run. */
export function dice(state) {
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

/** Every cell of a grid or a floor, row after row. */
export function cellsOf({ width, height }) {
  return Array.from({ length: width * height }, (_, i) => ({
    x: i % width,
    y: Math.floor(i / width),
  }));
}

export function assertRefused(call, message, fields = {}) {
  assert.throws(call, MigungError);
  assert.throws(call, { name: "MigungError", status: "bad-input", message, ...fields });
}
