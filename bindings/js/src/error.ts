/** "bad-input": something is wrong in itself. "no-fit": the keys ask for more than fits. */
export type Status = "bad-input" | "no-fit" | "no-memory";

/** What every call throws, with a message that says why and what to change. */
export class MigungError extends Error {
  override readonly name = "MigungError";

  constructor(
    message: string,
    readonly status: Status = "bad-input",
    /** The dotted recipe key most at fault. */
    readonly key: string | null = null,
  ) {
    super(message);
  }
}
