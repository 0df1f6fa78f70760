import type { FilePlace } from "./types.js";

/** "bad-input": something is wrong in itself. "no-fit": the keys ask for more than fits.
 * "unsound", only from `readDungeon`: the file's hash does not match its contents. */
export type Status = "bad-input" | "no-fit" | "no-memory" | "unsound";

/** What every call throws, with a message that says why and what to change. */
export class MigungError extends Error {
  override readonly name = "MigungError";
  /** Where in a recipe file, if it is about one. The message starts with the same. */
  declare readonly file?: string;
  declare readonly line?: number;
  declare readonly column?: number | null;

  constructor(
    message: string,
    readonly status: Status = "bad-input",
    /** The dotted recipe key most at fault. */
    readonly key: string | null = null,
    { file, line, column }: FilePlace = {},
  ) {
    super(message);
    if (file !== undefined) Object.assign(this, { file, line, column });
  }
}
