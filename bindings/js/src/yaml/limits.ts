// The limits of docs/limits.md, which hold for a file and its includes together.
export const MOST_FILE_MEBIBYTES = 8;
export const MOST_FLAT_MEBIBYTES = 32;
export const MOST_ITEMS = 250_000;
export const MOST_REFERENCES = 10_000;
export const LONGEST_ANCHOR = 128;
export const MOST_DEPTH = 32;
export const MOST_MERGED_MAPS = 64;
export const MOST_INCLUDE_DEPTH = 16;
export const MOST_INCLUDES = 1024;

/** What a node counts for, beside its text. */
export const NODE_BYTES = 64;

export class Spending {
  fileBytes = 0;
  /** With aliases and dotted keys written out. */
  flatBytes = 0;
  items = 0;
  references = 0;
  includes = 0;
}
