// A value in a file, which knows its path for messages, such as floors[0].rooms[3].x.
import { isObject, text } from "../arguments.js";
import { MigungError } from "../error.js";

export class Field {
  constructor(
    readonly value: unknown,
    readonly path = "",
  ) {}

  get isGiven(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  member(key: string): Field {
    const value = isObject(this.value) ? (this.value as Record<string, unknown>)[key] : undefined;
    // A key comes from the file, and a message is one line.
    const shown = key.replace(/\p{Cc}/gu, "?");
    return new Field(value, this.path ? `${this.path}.${shown}` : shown);
  }

  refuse(reason: string): never {
    throw new MigungError(`${this.path} ${reason}`);
  }

  /** Puts the path before the message of the core's error. */
  blame<T>(call: () => T): T {
    try {
      return call();
    } catch (error) {
      if (!(error instanceof MigungError)) throw error;
      throw new MigungError(`${this.path}: ${error.message}`, error.status, error.key);
    }
  }

  object(): Field {
    this.#expect(isObject(this.value) && !Array.isArray(this.value), "an object, in { }");
    return this;
  }

  items(): Field[] {
    this.#expect(Array.isArray(this.value), "a list, in [ ]");
    return (this.value as unknown[]).map((item, at) => new Field(item, `${this.path}[${at}]`));
  }

  text(): string {
    this.#expect(typeof this.value === "string", "text, in quotes");
    return text(this.path, this.value as string);
  }

  number(): number {
    const number = this.value as number;
    const isWhole = Number.isInteger(number) && number >= 0 && number < 2 ** 31;
    this.#expect(isWhole, "a whole number from 0 to 2147483647");
    return number;
  }

  flag(): boolean {
    this.#expect(typeof this.value === "boolean", "true or false");
    return this.value as boolean;
  }

  /** Its index among the words. */
  word(words: readonly string[]): number {
    const index = words.indexOf(this.text());
    return index >= 0 ? index : this.refuse(`must be one of ${words.join(", ")}`);
  }

  #expect(isMet: boolean, expectation: string): void {
    if (isMet) return;
    this.refuse(`${this.value === undefined ? "is missing; it must" : "must"} be ${expectation}`);
  }
}
