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

export function assertRefused(call, message, fields = {}) {
  assert.throws(call, MigungError);
  assert.throws(call, { name: "MigungError", status: "bad-input", message, ...fields });
}
