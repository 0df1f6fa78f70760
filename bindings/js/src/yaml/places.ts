// Places in recipe files, and messages that start with one.
import { MigungError } from "../index.js";
import type { Locator, Report } from "../core.js";
import type { Warning } from "../types.js";

/** Both numbers count from 1. */
export interface Mark {
  file: string;
  line: number;
  column: number | null;
}

/** A dotted key of a file, before it is judged. */
export interface Entry {
  key: string;
  /** Null for a group, whose keys are the next entries. */
  value: string | null;
  keyMark: Mark;
  valueMark: Mark;
  /** Where the value's first row starts, if its rows are consecutive lines of the file. */
  rowsMark?: Mark;
}

export function placed({ key, message }: Warning, { file, line, column }: Mark): Warning {
  const place = column ? `${file}:${line}:${column}` : `${file}:${line}`;
  return { key, message: `${place}: ${message}`, file, line, column };
}

export function refuseAt(mark: Mark, cause: string, key: string | null = null): never {
  const { message } = placed({ key, message: cause }, mark);
  throw new MigungError(message, "bad-input", key, mark);
}

/** The core gives a row of a map as the line, and starts the message with the key. */
export function placedInValue(report: Report, { valueMark, rowsMark }: Entry): Warning {
  const { key, message } = report;
  if (!rowsMark || report.line <= 0 || !message.startsWith(`${key},`)) {
    return placed(report, valueMark);
  }
  const row = { ...rowsMark, line: rowsMark.line + report.line - 1, column: null };
  // A flow's message starts "KEY, line 2, column 7: ", which the place in the file makes needless.
  if (!rowsMark.column || !message.startsWith(`${key}, line `)) return placed(report, row);
  const cause = key + message.slice(message.indexOf(":", key!.length));
  return placed({ key, message: cause }, { ...row, column: rowsMark.column + report.column - 1 });
}

/** Places a report at the last entry of its key, or else at the prefab or rule that lacks it. */
export function locatorOf(entries: readonly Entry[]): Locator {
  const latest = new Map(entries.map((entry) => [entry.key, entry]));
  return (report) => {
    const key = report.key ?? "";
    const owner = key.split(".").slice(0, -1);
    const entry = latest.get(key) ?? (owner.length > 1 ? latest.get(owner.join(".")) : undefined);
    return entry && placedInValue(report, entry);
  };
}
