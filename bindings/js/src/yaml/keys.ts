// What the option table says of a dotted key.
import type { Migung } from "../migung.js";
import type { OptionInfo } from "../types.js";

const isWildcard = (part: string) => /^[A-Z]/.test(part);

export class Keys {
  readonly #known: { option: OptionInfo; parts: string[] }[];

  constructor({ options, patterns }: Migung) {
    this.#known = [...options, ...patterns].map((option) => ({
      option,
      parts: option.key.split("."),
    }));
  }

  optionOf(key: string): OptionInfo | undefined {
    const given = key.split(".");
    return this.#startingWith(given).find(({ parts }) => parts.length === given.length)?.option;
  }

  /** As when its keys are commented out. A prefab or a rule with only a name is not one. */
  mayBeEmptyGroup(key: string): boolean {
    const given = key.split(".");
    return this.#startingWith(given).some(
      ({ parts }) => parts.length > given.length && !isWildcard(parts[given.length - 1]),
    );
  }

  #startingWith(given: string[]) {
    return this.#known.filter(
      ({ parts }) =>
        parts.length >= given.length &&
        given.every((part, index) => part === parts[index] || isWildcard(parts[index])),
    );
  }
}
