import { Document } from "yaml";
import type { Choice } from "./address";

/** Numbers and truth values go without quotes, as a person would write them. */
function typed(value: string): string | number | boolean {
  if (value === "true" || value === "false") return value === "true";
  return /^-?\d/.test(value) && String(Number(value)) === value ? Number(value) : value;
}

/** The whole recipe, which needs no preset. A seed is no part of a recipe, so it is a comment. */
export function yamlFor({ draft, seed }: Choice, fileName: string): string {
  const document = new Document({});
  document.commentBefore = ` migung generate ${fileName} --seed ${seed}`;
  for (const [key, value] of draft.recipe.entries()) document.setIn(key.split("."), typed(value));
  return document.toString({ lineWidth: 0, blockQuote: "literal" });
}
