// A file as a tree of text with its aliases resolved. The core alone says what a value means.
import type * as Yaml from "yaml";
import { MigungError } from "../index.js";
import { MOST_DEPTH, type Spending } from "./limits.js";
import { type Mark, refuseAt } from "./places.js";
import { scan, Source, TOO_DEEP } from "./source.js";

export interface Scalar {
  kind: "scalar";
  mark: Mark;
  text: string;
  isPlain: boolean;
  /** Where the lines of a `|` block start. */
  rowsMark?: Mark;
}

export interface List {
  kind: "list";
  mark: Mark;
  items: Node[];
}

export interface Mapping {
  kind: "map";
  mark: Mark;
  pairs: [key: Node, value: Node][];
}

export type Node = Scalar | List | Mapping;

export function isNull(node: Node): boolean {
  return node.kind === "scalar" && node.isPlain && /^(|~|null|Null|NULL)$/.test(node.text);
}

class TreeBuilder {
  readonly #anchors = new Map<string | undefined, Node>();

  constructor(
    readonly yaml: typeof Yaml,
    readonly source: Source,
    readonly starts: Map<number, number>,
  ) {}

  /** A node that is left out, as the value is in `{ key }`, is null at the mark of its holder. */
  build(parsed: Yaml.ParsedNode | null, holder: Mark, depth: number): Node {
    if (!parsed) return { kind: "scalar", mark: holder, text: "", isPlain: true };
    const mark = this.#markOf(parsed);
    if (this.yaml.isAlias(parsed)) {
      const cause = `not valid YAML: no &${parsed.source} comes before *${parsed.source}`;
      return this.#anchors.get(parsed.source) ?? refuseAt(mark, cause);
    }
    if (this.yaml.isScalar(parsed)) return this.#named(parsed, this.#scalar(parsed, mark));
    if (depth > MOST_DEPTH) refuseAt(mark, TOO_DEEP);
    const child = (node: Yaml.ParsedNode | null) => this.build(node, mark, depth + 1);
    if (this.yaml.isSeq(parsed)) {
      const list = this.#named<List>(parsed, { kind: "list", mark, items: [] });
      list.items = parsed.items.map(child);
      return list;
    }
    const map = this.#named<Mapping>(parsed, { kind: "map", mark, pairs: [] });
    map.pairs = parsed.items.map(({ key, value }) => [child(key), child(value)]);
    return map;
  }

  /** An empty node is right after its dash or colon, and not after the spaces that follow. */
  #markOf({ range: [start, end] }: Yaml.ParsedNode): Mark {
    let offset = this.starts.get(start) ?? start;
    while (start === end && this.source.text[offset - 1] === " ") offset--;
    return this.source.markAt(offset);
  }

  #named<Built extends Node>({ anchor }: Yaml.ParsedNode, node: Built): Built {
    if (anchor) this.#anchors.set(anchor, node);
    return node;
  }

  #scalar({ source: text, type }: Yaml.Scalar.Parsed, mark: Mark): Scalar {
    const rowsMark = type === "BLOCK_LITERAL" ? this.#rowsMark(text, mark) : undefined;
    return { kind: "scalar", mark, text, isPlain: type === "PLAIN", rowsMark };
  }

  /** The parser takes a block's indent off, and does not say how deep it was. */
  #rowsMark(text: string, { file, line }: Mark): Mark {
    const [, blankLines, kept] = /^(\n*)( *)/.exec(text)!;
    const indent = (this.source.lines[line + blankLines.length] ?? "").search(/[^ ]|$/);
    return { file, line: line + 1, column: indent > kept.length ? indent - kept.length + 1 : null };
  }
}

/** What comes along with pasted text, and which the parser blames on something else. */
function adviceFor({ text }: Source): string {
  if (/^[ \t]*```/m.test(text)) return "; remove the ``` lines, which are Markdown";
  if (/^[ \t]*\/\//m.test(text)) return "; a comment starts with #, not //";
  if (text.includes(":\xa0")) return "; a colon has a no-break space after it, so retype that";
  return "; check the indentation, and that each key has a colon and a space after it";
}

function importYaml(): Promise<typeof Yaml> {
  return import("yaml").catch((error: Error) => {
    throw new MigungError(`reading YAML needs a package: run "npm install yaml" (${error})`);
  });
}

/** The root of the file's one document, or undefined if that is empty. */
export async function readDocument(file: string, text: string, spent: Spending) {
  const yaml = await importYaml();
  const source = new Source(file, text, spent);
  const starts = scan(yaml, source, spent);
  const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false };
  const roots = yaml.parseAllDocuments(source.text, options).map((document, index) => {
    for (const { pos, message } of document.errors) {
      refuseAt(source.markAt(pos[0]), `not valid YAML: ${message}${adviceFor(source)}`);
    }
    const mark = source.markAt(document.range[0]);
    const root = new TreeBuilder(yaml, source, starts).build(document.contents, mark, 1);
    // A closing `---` makes an empty document, which is harmless.
    if (isNull(root)) return undefined;
    if (index === 0) return root;
    const cause = "a second YAML document starts here, but a file holds one recipe";
    return refuseAt(mark, `${cause}; remove the ---, or split the file`);
  });
  return roots.at(0);
}
