import { type Migung, MigungError, type Recipe } from "migung";

const LARGEST_SEED = 2n ** 64n - 1n;

export function parseSeed(text: string): bigint {
  const digits = text.trim();
  if (/^\d{1,40}$/.test(digits) && BigInt(digits) <= LARGEST_SEED) return BigInt(digits);
  throw new MigungError(
    `The seed must be a whole number from 0 to ${LARGEST_SEED}.`,
    "bad-input",
    "seed",
  );
}

/** The recipe that is being edited, and the preset that it began as. It never changes. */
export class Draft {
  /** A recipe code. It names the preset and lists only the edits, where that gives this recipe. */
  readonly code: string;

  private constructor(
    private readonly migung: Migung,
    readonly recipe: Recipe,
    readonly preset: string | null,
  ) {
    const short = preset === null ? recipe.code : this.codeFrom(preset);
    this.code = migung.recipe(short).code === recipe.code ? short : recipe.code;
  }

  static fromCode(migung: Migung, code: string): Draft {
    return new Draft(migung, migung.recipe(code), new URLSearchParams(code).get("preset"));
  }

  /** A recipe that was read from files keeps their names and lines for its warnings. */
  static fromRecipe(migung: Migung, recipe: Recipe): Draft {
    return new Draft(migung, recipe, null);
  }

  with(key: string, value: string): Draft {
    return new Draft(this.migung, this.recipe.with([[key, value]]), this.preset);
  }

  /** Drops the keys that start with a prefix, such as all of one prefab. */
  without(prefix: string): Draft {
    return this.keeping((key) => !key.startsWith(prefix));
  }

  withoutKey(dropped: string): Draft {
    return this.keeping((key) => key !== dropped);
  }

  /** The names in a group of keys, such as those of the prefabs. */
  namesOf(group: string): string[] {
    const keys = this.recipe.entries("all").map(([key]) => key.split("."));
    return [...new Set(keys.filter(([first]) => first === group).map(([, name]) => name))];
  }

  private keeping(isKept: (key: string) => boolean): Draft {
    const kept = this.recipe.entries().filter(([key]) => isKept(key));
    return new Draft(this.migung, this.migung.recipe(kept), this.preset);
  }

  private codeFrom(preset: string): string {
    const base = this.migung.recipe([["preset", preset]]);
    const set = new Set([...base.entries(), ...this.recipe.entries()].map(([key]) => key));
    const edits = this.recipe
      .entries("all")
      .filter(([key, value]) => set.has(key) && value !== base.get(key));
    return [["preset", preset], ...edits]
      .map((pair) => pair.map(encodeURIComponent).join("="))
      .join("&");
  }
}
