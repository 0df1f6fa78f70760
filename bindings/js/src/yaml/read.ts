// Follows the includes of a recipe file, and gives the entries of them all to the setter.
import type { Locator } from "../core.js";
import type { Migung } from "../migung.js";
import type { Recipe, Setting } from "../recipe.js";
import { readDocument } from "./document.js";
import { FlatFile, type Include } from "./flatten.js";
import { Keys } from "./keys.js";
import { MOST_INCLUDE_DEPTH, MOST_INCLUDES, Spending } from "./limits.js";
import { type Entry, locatorOf, placed, placedInValue, refuseAt } from "./places.js";

export interface RecipeFile {
  path: string;
  /** The same for every path to one file. */
  identity: string;
  /** It may refuse the file's bytes. */
  text(): string;
}

/** Opens the file that `includer` calls `name`, or throws why it cannot. */
export type Opener = (name: string, includer: string) => Promise<RecipeFile>;

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

class Collector {
  /** The entries of each file, after those of the files that it includes. */
  readonly files: Entry[][] = [];
  readonly #spent = new Spending();

  constructor(
    readonly keys: Keys,
    readonly open: Opener,
  ) {}

  /** `chain` has the files that led to this one. */
  async collect(file: RecipeFile, chain: RecipeFile[]): Promise<void> {
    const root = await readDocument(file.path, file.text(), this.#spent);
    const { entries, includes } = new FlatFile(root, this.keys, this.#spent);
    const longer = [file, ...chain];
    for (const include of includes) await this.collect(await this.#admit(include, longer), longer);
    this.files.push(entries);
  }

  async #admit({ path, mark }: Include, chain: RecipeFile[]): Promise<RecipeFile> {
    const refuse = (cause: string) => refuseAt(mark, `cannot include ${path}: ${cause}`);
    if (chain.length > MOST_INCLUDE_DEPTH) {
      refuse(`includes may nest at most ${MOST_INCLUDE_DEPTH} deep`);
    }
    if (++this.#spent.includes > MOST_INCLUDES) {
      refuse(`a recipe may have at most ${MOST_INCLUDES} includes in all`);
    }
    const slashes = path.includes("\\") ? ", and has / between folders" : "";
    const file = await this.open(path, chain[0].path).catch((error) =>
      refuse(`${causeOf(error)}; a path is relative to the file that names it${slashes}`),
    );
    if (chain.some(({ identity }) => identity === file.identity)) {
      const cause = "is circular, since that file leads here; remove it";
      refuseAt(mark, `the include of ${file.path} ${cause}`);
    }
    return file;
  }
}

const namesPreset = ({ key, value }: Entry) => key === "preset" && value !== null;

/** "$schema" speaks to editors. */
function isForSetter({ key, value }: Entry, keys: Keys): boolean {
  if (value === null || key === "preset" || key === "$schema") return false;
  return value !== "" || !keys.mayBeEmptyGroup(key);
}

function settingOf(entry: Entry, keys: Keys): Setting {
  const locate: Locator = (report) =>
    namesPreset(entry) || keys.optionOf(entry.key)
      ? placedInValue(report, entry)
      : placed(report, entry.keyMark);
  return [entry.key, entry.value!, locate];
}

function checkNoRepeats(entries: Entry[]): void {
  const firstLines = new Map<string, number>();
  for (const { key, value, keyMark } of entries) {
    if (firstLines.has(key)) {
      const advice = value === null ? "put its keys together" : "keep one";
      const cause = `${key} is given twice, first on line ${firstLines.get(key)}; ${advice}`;
      refuseAt(keyMark, cause, key);
    }
    firstLines.set(key, keyMark.line);
  }
}

export async function readFiles(migung: Migung, first: RecipeFile, open: Opener): Promise<Recipe> {
  const keys = new Keys(migung);
  const collector = new Collector(keys, open);
  await collector.collect(first, []);
  const entries = collector.files.flat();
  // As with any key, the last file to name a preset wins.
  const preset = entries.filter(namesPreset).slice(-1);
  const chosen = [...preset, ...entries.filter((entry) => isForSetter(entry, keys))];
  const settings = chosen.map((entry) => settingOf(entry, keys));
  const recipe = migung.recipe().withLocated(settings, locatorOf(entries));
  collector.files.forEach(checkNoRepeats);
  return recipe;
}
