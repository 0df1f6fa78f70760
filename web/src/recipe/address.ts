// After the #, the address is the recipe code with one more pair, the seed. No server sees it.
import type { Migung } from "migung";
import { Draft, parseSeed } from "./draft";

const LONGEST_LINK = 200_000;
const SEED = "seed=";

export interface Choice {
  draft: Draft;
  seed: bigint;
}

export function linkTo({ draft, seed }: Choice): string {
  const link = new URL(location.href);
  link.hash = [draft.code, `${SEED}${seed}`].filter(Boolean).join("&");
  return link.href;
}

/** Throws for a code or a seed that is wrong. Without a seed, it is 0. */
export function readFragment(migung: Migung, fragment: string): Choice {
  if (fragment.length > LONGEST_LINK)
    throw new Error(`It is longer than ${LONGEST_LINK.toLocaleString("en")} characters.`);
  const pairs = fragment.replace(/^#/, "").split("&");
  const seed = pairs.find((pair) => pair.startsWith(SEED));
  const code = pairs.filter((pair) => pair !== seed).join("&");
  return {
    draft: Draft.fromCode(migung, code),
    seed: seed ? parseSeed(seed.slice(SEED.length)) : 0n,
  };
}
