// The text of a recipe file: its lines, and what is refused before it is parsed.
import type * as Yaml from "yaml";
import { MigungError } from "../index.js";
import * as limits from "./limits.js";
import { type Mark, refuseAt } from "./places.js";

const RECIPE_KINDS = "a recipe is YAML or JSON, such as 'migung init' writes";
const NOT_TEXT = /[^\t\n\x20-\x7e\x85\xa0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;

export const TOO_DEEP = `a recipe file may nest at most ${limits.MOST_DEPTH} levels deep`;

export function tooLarge(file: string): MigungError {
  const most = `${limits.MOST_FILE_MEBIBYTES} MiB`;
  return new MigungError(`${file}: with its includes, a recipe may hold at most ${most}`);
}

export class Source {
  readonly text: string;
  readonly lines: string[];
  /** For each offset, the line and the column in characters. */
  readonly #lineAt: Int32Array;
  readonly #columnAt: Int32Array;

  constructor(
    readonly file: string,
    text: string,
    spent: limits.Spending,
  ) {
    spent.fileBytes += new TextEncoder().encode(text).length;
    if (spent.fileBytes > limits.MOST_FILE_MEBIBYTES << 20) throw tooLarge(file);
    this.text = text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
    this.lines = this.text.split("\n");
    this.#lineAt = new Int32Array(this.text.length + 1);
    this.#columnAt = new Int32Array(this.text.length + 1);
    this.#numberCharacters();
    this.#checkKind();
  }

  markAt(offset: number): Mark {
    const at = Math.min(offset, this.text.length);
    return { file: this.file, line: this.#lineAt[at] + 1, column: this.#columnAt[at] + 1 };
  }

  #numberCharacters(): void {
    let at = 0;
    this.lines.forEach((line, index) => {
      let column = 0;
      this.#lineAt.fill(index, at, at + line.length + 1);
      for (const character of `${line}\n`) {
        this.#columnAt[at] = column++;
        at += character.length;
      }
    });
  }

  #checkKind(): void {
    const stray = this.text.search(NOT_TEXT);
    if (stray >= 0) refuseAt(this.markAt(stray), `this is not plain text; ${RECIPE_KINDS}`);
    // To YAML, a map with a wall all round is only comments, and would pass for the defaults.
    const rows = this.lines.map((line) => line.trim()).filter((row) => row !== "");
    const isWalled = rows.every((row) => row.startsWith("#") && row.endsWith("#"));
    if (isWalled && rows.length > 2 && this.text.includes("#..")) {
      refuseAt(this.markAt(0), `this is a text map, which 'migung path' reads; ${RECIPE_KINDS}`);
    }
  }
}

interface Token {
  type: Yaml.CST.TokenType | null;
  text: string;
  offset: number;
}

/** Without white space, comments and the lexer's own signals, which take up no text. */
function* tokensOf({ CST, Lexer }: typeof Yaml, source: Source): Iterable<Token> {
  let offset = 0;
  let isScalar = false;
  for (const text of new Lexer().lex(source.text)) {
    const type: Token["type"] = isScalar ? null : CST.tokenType(text);
    isScalar = type === "scalar";
    if (isScalar || type === "doc-mode" || type === "flow-error-end") continue;
    if (type !== "space" && type !== "newline" && type !== "comment") yield { type, text, offset };
    offset += text.length;
  }
}

function complaintAbout({ type, text }: Token, depth: number, spent: limits.Spending) {
  if (type === "directive-line" && text.startsWith("%TAG")) {
    return "a recipe has no use for %TAG; remove it";
  }
  if (type === "anchor" && text.length - 1 > limits.LONGEST_ANCHOR) {
    return `an anchor may have at most ${limits.LONGEST_ANCHOR} letters`;
  }
  if (spent.items > limits.MOST_ITEMS) {
    return `a recipe may hold at most ${limits.MOST_ITEMS} keys and list entries`;
  }
  if (spent.references > limits.MOST_REFERENCES) {
    return `a recipe may hold at most ${limits.MOST_REFERENCES} anchors and aliases`;
  }
  return depth > limits.MOST_DEPTH ? TOO_DEEP : undefined;
}

/** Refuses a file past the limits before it costs a parse. A node starts at its anchor or tag,
 * so this also gives the offset of those, by the offset of what follows them. */
export function scan(yaml: typeof Yaml, source: Source, spent: limits.Spending) {
  const starts = new Map<number, number>();
  let start: number | undefined;
  let depth = 0;
  for (const token of tokensOf(yaml, source)) {
    const type = token.type ?? "";
    if (/^flow-...-start$/.test(type)) depth++;
    if (/^flow-...-end$/.test(type) && depth > 0) depth--;
    if (/^(map-value-ind|seq-item-ind|comma|doc-start)$/.test(type)) spent.items++;
    if (type === "anchor" || type === "alias") spent.references++;
    const complaint = complaintAbout(token, depth, spent);
    if (complaint) refuseAt(source.markAt(token.offset), complaint);
    if (type === "anchor" || type === "tag") {
      start ??= token.offset;
    } else if (start !== undefined) {
      starts.set(token.offset, start);
      start = undefined;
    }
  }
  return starts;
}
