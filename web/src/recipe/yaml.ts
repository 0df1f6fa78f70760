import { Document } from "yaml";
import type { Choice } from "./address";

/** Numbers and truth values go without quotes, as a person would write them. */
function typed(value: string): string | number | boolean {
  if (value === "true" || value === "false") return value === "true";
  return /^-?\d/.test(value) && String(Number(value)) === value ? Number(value) : value;
}

/** A name "<<" stays joined to the next part, since alone it is YAML's merge key. */
function pathOf(key: string): string[] {
  return key.split(/(?<!\.<<)\./);
}

/** The whole recipe, which needs no preset. A seed is no part of a recipe, so it is a comment. */
export function yamlFor({ draft, seed }: Choice, fileName: string): string {
  // Quotes what YAML 1.1 would take for something other than text, such as a name "no".
  const document = new Document({}, { compat: "yaml-1.1" });
  document.commentBefore = ` migung generate ${fileName} --seed ${seed}`;
  for (const [key, value] of draft.recipe.entries()) document.setIn(pathOf(key), typed(value));
  return document.toString({ lineWidth: 0, blockQuote: "literal" });
}
