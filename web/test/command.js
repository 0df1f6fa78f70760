// The command, as the judge of what the page shows.
import { execFileSync } from "node:child_process";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";

const build = fileURLToPath(new URL("../../build", import.meta.url));
const options = {
  encoding: "utf8",
  maxBuffer: 1 << 26,
  env: { ...process.env, PATH: build + delimiter + process.env.PATH },
};

function migung(args) {
  return execFileSync("migung", args, options);
}

export function generate(args) {
  return JSON.parse(migung(["generate", ...args, "--format", "json"]));
}

/** Runs a line as if it were pasted into a shell, and asks it for JSON. */
export function runLine(line) {
  return JSON.parse(execFileSync("sh", ["-c", `${line} --format json`], options));
}

export const presets = migung(["presets"]).match(/^\S+/gm);
