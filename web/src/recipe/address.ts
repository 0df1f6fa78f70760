// After the #, the address is the recipe code, the seed and perhaps a floor. No server sees it.
import type { Migung } from "migung";
import type { Floor } from "../level";
import { Draft, parseSeed } from "./draft";

const LONGEST_LINK = 200_000;
const SEED = "seed=";
/** It counts from 1, whatever `floors.first` is. */
const FLOOR = /^floor=([1-9]\d{0,5})$/;

export interface Choice {
  draft: Draft;
  seed: bigint;
}

const pairsOf = (fragment: string) => fragment.replace(/^#/, "").split("&");

export function fragmentOf({ draft, seed }: Choice): string {
  return [draft.code, `${SEED}${seed}`].filter(Boolean).join("&");
}

export function linkTo(level: Choice & { floor?: Floor }): string {
  const link = new URL(location.href);
  const index = level.floor?.source.floor;
  link.hash = fragmentOf(level) + (index ? `&floor=${index + 1}` : "");
  return link.href;
}

/** Throws for a code or a seed that is wrong. Without a seed, it is 0. */
export function readFragment(migung: Migung, fragment: string, longest = LONGEST_LINK): Choice {
  if (fragment.length > longest)
    throw new Error(`It is longer than ${longest.toLocaleString("en")} characters.`);
  const pairs = pairsOf(fragment);
  const seed = pairs.find((pair) => pair.startsWith(SEED));
  const code = pairs.filter((pair) => pair !== seed && !FLOOR.test(pair)).join("&");
  return {
    draft: Draft.fromCode(migung, code),
    seed: seed ? parseSeed(seed.slice(SEED.length)) : 0n,
  };
}

export function floorIndexOf(fragment: string): number {
  const pair = pairsOf(fragment).find((each) => FLOOR.test(each));
  return pair ? Number(pair.replace(FLOOR, "$1")) - 1 : 0;
}
