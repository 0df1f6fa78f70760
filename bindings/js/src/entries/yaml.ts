import { internal, type Migung, type Recipe } from "../index.js";
import { type Opener, readFiles, type RecipeFile } from "../yaml/read.js";

export interface ParseOptions {
  /** The text's path, which messages name and includes are relative to. Default: recipe.yaml. */
  path?: string;
  /** Gives the text of an included file, by its path from where `path` starts. If there is no
   * such file, it throws or gives undefined. */
  fetchInclude?: (path: string) => string | undefined | Promise<string | undefined>;
}

/** Without the `.` and `..` that can be taken out, so that a file has one path. */
function tidy(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === ".." && parts.at(-1) && parts.at(-1) !== "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

function fileOf(path: string, text: string): RecipeFile {
  if (typeof text !== "string") internal.refuse(`the text of ${path}`, text, "a string");
  return { path, identity: tidy(path), text: () => text };
}

function openerOf(fetchInclude: ParseOptions["fetchInclude"]): Opener {
  return async (name, includer) => {
    if (!fetchInclude) throw new Error("parseRecipe was given no fetchInclude");
    const folder = name.startsWith("/") ? "" : includer.slice(0, includer.lastIndexOf("/") + 1);
    const path = tidy(folder + name);
    const text = await fetchInclude(path);
    if (text === undefined) throw new Error(`there is no ${path}`);
    return fileOf(path, text);
  };
}

/** The recipe of YAML or JSON text, with its includes. Errors and warnings say where they are. */
export async function parseRecipe(
  migung: Migung,
  text: string,
  options: ParseOptions = {},
): Promise<Recipe> {
  internal.knownOptions(options, ["path", "fetchInclude"]);
  const path = internal.text("path", options.path ?? "recipe.yaml");
  return readFiles(migung, fileOf(path, text), openerOf(options.fetchInclude));
}
