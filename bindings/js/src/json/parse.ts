// From a file's text or bytes to its values, with the line and column of what is wrong.
import { refuse } from "../arguments.js";
import { MigungError } from "../error.js";

/** Each brace, and each string with the colon that makes it a key. */
const BRACES_AND_STRINGS = /[{}]|("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g;

function refuseAt(text: string, offset: number, reason: string): never {
  const lines = text.slice(0, offset).split("\n");
  const column = lines[lines.length - 1].length + 1;
  throw new MigungError(`line ${lines.length}, column ${column}: ${reason}`);
}

function decode(file: string | Uint8Array): string {
  if (typeof file === "string") return file.replace(/^\uFEFF/, "");
  if (!ArrayBuffer.isView(file)) refuse("the file", file, "its text, or a Uint8Array of its bytes");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(file);
  } catch {
    throw new MigungError("not UTF-8; save the file as UTF-8");
  }
}

/** Only the engine's own message tells the place, and not always. */
function refuseSyntax(text: string, { message }: SyntaxError): never {
  const place = / (?:in JSON )?at position (\d+).*/.exec(message);
  const offset = /end of (JSON|data)|EOF/.test(message) ? text.length : Number(place?.[1]);
  if (offset >= text.trimEnd().length) refuseAt(text, offset, "the file is cut short");
  const reason = `not valid JSON: ${message.slice(0, place?.index).replace(/\s+/g, " ")}`;
  if (place) refuseAt(text, offset, reason);
  throw new MigungError(reason);
}

/** JSON.parse would keep the last without a word. */
function refuseRepeatedKeys(text: string): void {
  const openObjects: Set<string>[] = [];
  for (const { 0: token, 1: string, 2: colon, index } of text.matchAll(BRACES_AND_STRINGS)) {
    if (token === "{") openObjects.push(new Set());
    if (token === "}") openObjects.pop();
    if (!colon) continue;
    const keys = openObjects[openObjects.length - 1];
    const key: string = JSON.parse(string);
    if (keys.has(key)) refuseAt(text, index, `duplicate key ${string}; keep one of the two`);
    keys.add(key);
  }
}

export function parse(file: string | Uint8Array): unknown {
  const text = decode(file);
  if (!/^\s*[{[]/.test(text)) {
    const fault = text.trim() === "" ? "the file is empty" : "this is not JSON";
    throw new MigungError(`${fault}; give what a file of dungeon JSON holds`);
  }
  let root: unknown;
  try {
    root = JSON.parse(text);
  } catch (error) {
    refuseSyntax(text, error as SyntaxError);
  }
  refuseRepeatedKeys(text);
  return root;
}
