import type { Choice } from "./address";

/** For a POSIX shell, in which nothing is special between single quotes. */
function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

export function commandFor({ draft, seed }: Choice): string {
  const recipe = draft.code ? ` --code ${quoted(draft.code)}` : "";
  return `migung generate${recipe} --seed ${seed}`;
}
