// Reads a recipe in any of its forms: YAML with its includes, a code, a link or dungeon JSON.
import { type Dungeon, type Migung, MigungError } from "migung";
import { parseRecipe } from "migung/yaml";
import { problemOf } from "../engine/jobs";
import { floorIndexOf, readFragment } from "../recipe/address";
import { Draft, parseSeed } from "../recipe/draft";
import { type Files, pathAmong, textOf } from "./files";

export interface Opened {
  draft: Draft;
  seed?: bigint;
  floorIndex?: number;
  /** Of the tiles in a dungeon's file, which its recipe and seed may no longer give. */
  hash?: string;
}

type FetchInclude = (path: string) => Promise<string>;

const DUNGEON = /^\s*\{[^]*"format"\s*:\s*"migung-dungeon"/;
const CODE = /^(?:[a-z]+:\/\/[^\s#]*#|#)?([a-z][^\s:=#]*=.*)$/i;
/** The comment at the head of the YAML that the page saves. */
const SEED_COMMENT = /^# migung generate .* --seed (\d+)/m;

/** A file that was edited by hand has a stale hash, which is no reason to refuse its recipe. */
function readEvenIfEdited(migung: Migung, text: string): Dungeon {
  try {
    return migung.readDungeon(text);
  } catch (error) {
    if (!(error instanceof MigungError) || error.status !== "unsound") throw error;
    return migung.readDungeon(JSON.stringify({ ...JSON.parse(text), hash: undefined }));
  }
}

function readDungeon(migung: Migung, text: string): Opened {
  const { recipe, seed, hash } = readEvenIfEdited(migung, text);
  return { draft: Draft.fromRecipe(migung, recipe), seed, hash };
}

function readCode(migung: Migung, code: string): Opened {
  const opened = { ...readFragment(migung, code), floorIndex: floorIndexOf(code) };
  opened.draft.recipe.validate();
  return opened;
}

async function readText(
  migung: Migung,
  text: string,
  path: string,
  fetchInclude: FetchInclude,
): Promise<Opened> {
  if (text.trim() === "") throw new Error(`${path} is empty.`);
  const code = CODE.exec(text.trim())?.[1];
  try {
    if (code) return readCode(migung, code);
    if (DUNGEON.test(text)) return readDungeon(migung, text);
  } catch (error) {
    throw new Error(`${path}: ${problemOf(error).message}`, { cause: error });
  }
  const recipe = await parseRecipe(migung, text, { path, fetchInclude });
  recipe.validate();
  const seed = SEED_COMMENT.exec(text)?.[1];
  return { draft: Draft.fromRecipe(migung, recipe), seed: seed ? parseSeed(seed) : undefined };
}

function includesFrom(files: Files, used = new Set<string>()): FetchInclude {
  return async (path) => {
    const found = pathAmong(files, path);
    if (!found) throw new Error(`${path} was not opened, so choose it too, or the whole folder`);
    used.add(found);
    return textOf(files.get(found)!);
  };
}

export function readPasted(migung: Migung, text: string): Promise<Opened> {
  return readText(migung, text, "pasted text", includesFrom(new Map()));
}

export async function readFile(migung: Migung, files: Files, path: string): Promise<Opened> {
  return readText(migung, await textOf(files.get(path)!), path, includesFrom(files));
}

/** The recipes among some files: those that no other includes. */
export async function rootsOf(migung: Migung, files: Files): Promise<string[]> {
  if (files.size === 1) return [...files.keys()];
  const paths = [...files.keys()].filter((path) => /\.(ya?ml|json)$/i.test(path)).sort();
  const included = new Set<string>();
  const fetchInclude = includesFrom(files, included);
  for (const path of paths) {
    if (included.has(path)) continue;
    // What is wrong with a file is said when it is opened.
    await textOf(files.get(path)!)
      .then((text) => parseRecipe(migung, text, { path, fetchInclude }))
      .catch(() => undefined);
  }
  const roots = paths.filter((path) => !included.has(path));
  return roots.length > 0 ? roots : paths;
}
