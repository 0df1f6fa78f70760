/// <reference types="node" />
import { readFile, realpath, stat } from "node:fs/promises";
import { basename, isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import { internal, type Migung, MigungError, type Recipe } from "../index.js";
import { MOST_FILE_MEBIBYTES } from "../yaml/limits.js";
import { causeOf, readFiles, type RecipeFile } from "../yaml/read.js";
import { tooLarge } from "../yaml/source.js";

/** YAML is UTF-8, unless its first two bytes are the mark of UTF-16. */
const ENCODINGS: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

function decode(path: string, bytes: Buffer): string {
  const encoding = ENCODINGS[bytes.toString("hex", 0, 2)] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new MigungError(`${path}: this is not UTF-8; save the recipe as plain text in UTF-8`);
  }
}

async function open(path: string): Promise<RecipeFile> {
  const facts = await stat(path);
  if (!facts.isFile()) throw new Error("it is not a file");
  if (facts.size > MOST_FILE_MEBIBYTES << 20) throw tooLarge(path);
  const bytes = await readFile(path);
  return { path, identity: await realpath(path), text: () => decode(path, bytes) };
}

/** The path is not tidied, since `..` after a link to a folder is not the folder before it. */
function openBeside(name: string, includer: string): Promise<RecipeFile> {
  return open(isAbsolute(name) ? name : includer.slice(0, -basename(includer).length) + name);
}

/** The recipe of a YAML or JSON file, by its path or file URL, with its includes. Errors and
 * warnings say where they are. */
export async function readRecipe(migung: Migung, path: string | { href: string }): Promise<Recipe> {
  const name =
    path instanceof URL ? fileURLToPath(path) : internal.text("the path", path as string);
  const file = await open(name).catch((error) => {
    throw new MigungError(`${name}: cannot read the recipe: ${causeOf(error)}`);
  });
  return readFiles(migung, file, openBeside);
}
