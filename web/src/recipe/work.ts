// What the controls hold at one moment, right or wrong.
import { type Problem, problemOf } from "../engine/jobs";
import type { Choice } from "./address";
import { parseSeed } from "./draft";
import { withoutYaml } from "./retell";

/** The seed is edited as if it were one more key. */
export const SEED = "seed";

/** A problem, with its place in the key's text if it has one. Both numbers count from 1. */
export interface Fault extends Problem {
  line?: number;
  column?: number;
}

export interface Typed {
  key: string;
  text: string;
}

export interface Work {
  /** Each key is valid in itself, but together they may not fit. */
  readonly choice: Choice;
  /** Texts that are wrong in themselves. `choice` has their keys' earlier values. */
  readonly wrong: readonly (Typed & { fault: Fault })[];
  /** The last text as it was typed, which may not be the recipe's spelling of it. */
  readonly latest?: Typed;
  /** What to show if `choice` does not fit. Without it, the level in view stays. */
  fallback?: Choice;
}

/** The core starts a message about a drawing or a flow with "KEY, row 2, column 4". */
export function faultOf(problem: Problem): Fault {
  const rest = problem.message.slice(problem.key?.length);
  const [, line, column] = /^, (?:row|line) (\d+)(?:, column (\d+))?/.exec(rest) ?? [];
  const message = withoutYaml(problem.message);
  return {
    ...problem,
    message,
    line: Number(line) || undefined,
    column: Number(column) || undefined,
  };
}

export function valueOf({ draft, seed }: Choice, key: string): string | undefined {
  return key === SEED ? String(seed) : draft.recipe.get(key);
}

export function isSame(a: Choice, b: Choice): boolean {
  return a.seed === b.seed && a.draft.code === b.draft.code;
}

export function isSameWork(a: Work, b: Work): boolean {
  return isSame(a.choice, b.choice) && JSON.stringify(a.wrong) === JSON.stringify(b.wrong);
}

export function withText(work: Work, latest: Typed): Work {
  const { key, text } = latest;
  const { draft, seed } = work.choice;
  const wrong = work.wrong.filter((typed) => typed.key !== key);
  try {
    const choice =
      key === SEED ? { draft, seed: parseSeed(text) } : { draft: draft.with(key, text), seed };
    return { choice, wrong, latest };
  } catch (error) {
    const fault = { ...faultOf(problemOf(error)), key };
    return { choice: work.choice, wrong: [...wrong, { ...latest, fault }], latest };
  }
}

/** The part of a key such as prefab.hall.markers.A that says whose it is, or nothing. */
function ownerOf({ draft }: Choice, key: string): string | undefined {
  const [group, name] = key.split(".");
  return draft.namesOf(group).find((known) => known === name);
}

/** A wrong text stays, unless its key was given another value or its owner was removed. */
export function withChoice(work: Work, choice: Choice): Work {
  const isUntouched = ({ key }: Typed) =>
    valueOf(choice, key) === valueOf(work.choice, key) &&
    ownerOf(choice, key) === ownerOf(work.choice, key);
  return { choice, wrong: work.wrong.filter(isUntouched) };
}
