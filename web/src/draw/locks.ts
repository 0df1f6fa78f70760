// How a floor's locks and keys are told apart. In a flow they have a name or are small.
import type { Floor } from "../level";
import { hueList, hues, lockColor } from "./theme";

export interface LockLook {
  color: string;
  small: boolean;
  name: string | null;
  /** Such as "gold key", "small key" or "key 2". */
  label(noun: string): string;
}

const { lime: green, ...otherHues } = hues;
const colorsByName = new Map(Object.entries({ ...otherHues, green }));
const SMALL: LockLook = {
  color: hues.silver,
  small: true,
  name: null,
  label: (noun) => `small ${noun}`,
};

export function keyNamesOf({ locks }: Floor): string[] {
  return locks.flatMap((lock) => lock.name ?? []);
}

/** A gold key is gold. The other names share out the colours that are left. */
export function colorOfKey(name: string, allNames: string[]): string {
  const ownColor = (word: string) => colorsByName.get(word.toLowerCase());
  const names = [...allNames].sort();
  const taken = [SMALL.color, ...names.map(ownColor)];
  const free = hueList.filter((color) => !taken.includes(color));
  const nth = names.filter((each) => !ownColor(each)).indexOf(name);
  return ownColor(name) ?? free[nth] ?? lockColor(nth);
}

/** A to Z, and then AA. */
export function lockLetters(lock: number): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const first = letters[Math.floor(lock / letters.length) - 1] ?? "";
  return first + letters[lock % letters.length];
}

/** Of the lock on a door, or that a key opens. */
export function lockOf(floor: Floor, { lock }: { lock: number | null }): LockLook | null {
  if (lock === null) return null;
  if (floor.flow === null) {
    const name = floor.hasLetteredLocks ? lockLetters(lock) : null;
    const label = (noun: string) => `${noun} ${name ?? lock + 1}`;
    return { color: lockColor(lock), small: false, name, label };
  }
  const { name } = floor.locks[lock];
  if (name === null) return SMALL;
  const word = name === "small" ? '"small"' : name;
  return {
    color: colorOfKey(name, keyNamesOf(floor)),
    small: false,
    name,
    label: (noun) => `${word} ${noun}`,
  };
}
