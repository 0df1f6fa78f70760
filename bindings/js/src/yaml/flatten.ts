// Flattens a document: nested maps to dotted keys, and lists to text with commas or lines.
import { isNull, type List, type Mapping, type Node, type Scalar } from "./document.js";
import type { Keys } from "./keys.js";
import * as limits from "./limits.js";
import { type Entry, type Mark, refuseAt } from "./places.js";

export interface Include {
  path: string;
  mark: Mark;
}

const isEmpty = (node: Node) => (node.kind === "map" ? node.pairs.length === 0 : isNull(node));
const itemsOf = (node: Node) => (node.kind === "list" ? node.items : [node]);

/** In quotes, it is a name like any other. */
const isMergeKey = ({ text, isPlain }: Scalar) => text === "<<" && isPlain;

function rowsMarkOf({ items }: List, key: string): Mark | undefined {
  for (const { mark } of items.filter(isNull)) {
    const cause = "YAML takes an unquoted ##### as a comment, so put each row in quotes";
    refuseAt(mark, `a row of ${key} is empty; ${cause}`);
  }
  const first = items.at(0)?.mark;
  const isInStep = first && items.every(({ mark }, index) => mark.line === first.line + index);
  return isInStep ? { ...first, column: null } : undefined;
}

export class FlatFile {
  /** In the file's order. */
  readonly entries: Entry[] = [];
  readonly includes: Include[] = [];
  readonly #keys: Keys;
  readonly #spent: limits.Spending;

  constructor(root: Node | undefined, keys: Keys, spent: limits.Spending) {
    this.#keys = keys;
    this.#spent = spent;
    if (!root) return;
    if (root.kind !== "map") {
      const form = "`key: value` lines, with a space after each colon, such as `map.width: 60`";
      refuseAt(root.mark, `a recipe is made of ${form}`);
    }
    this.#addMap(root, "", 1);
  }

  /** Aliases can make a small file stand for a vast one. */
  #spend({ mark }: Node, bytes: number): void {
    this.#spent.flatBytes += limits.NODE_BYTES + bytes;
    if (this.#spent.flatBytes <= limits.MOST_FLAT_MEBIBYTES << 20) return;
    const most = `a recipe may hold at most ${limits.MOST_FLAT_MEBIBYTES} MiB`;
    refuseAt(mark, `with its includes, aliases and dotted keys written out, ${most}`);
  }

  /** `role` says what the node is, such as "a key". */
  #scalar(node: Node, role: string): Scalar {
    if (node.kind !== "scalar") {
      refuseAt(node.mark, `${role} must be a single value, not a list or \`key: value\``);
    }
    if (node.text.includes("\0")) refuseAt(node.mark, `${role} cannot hold a zero byte`);
    if (/\p{Surrogate}/u.test(node.text)) refuseAt(node.mark, `${role} has half a \\u pair`);
    this.#spend(node, node.text.length);
    return node;
  }

  #text(node: Node, role: string): string {
    return isEmpty(node) ? "" : this.#scalar(node, role).text;
  }

  #valueOf(key: string, node: Node): Pick<Entry, "value" | "rowsMark"> {
    if (node.kind === "list") {
      const hasRows = ["drawing", "flow", "mask"].includes(this.#keys.optionOf(key)?.type ?? "");
      const rowsMark = hasRows ? rowsMarkOf(node, key) : undefined;
      const items = node.items.map((item) => this.#scalar(item, "an entry of a list").text);
      return { value: items.join(hasRows ? "\n" : ","), rowsMark };
    }
    if (node.kind === "map") return { value: isEmpty(node) ? "" : null };
    if (node.isPlain && node.text.includes(":\xa0")) {
      refuseAt(node.mark, "a no-break space follows the colon; type a plain space there");
    }
    return { value: this.#text(node, "a value"), rowsMark: node.rowsMark };
  }

  /** Adds a map, and then those that it merges with `<<`. */
  #addLayers(layers: Mapping[], map: Node): void {
    if (map.kind !== "map") refuseAt(map.mark, "<< must be given a map of keys, or a list of maps");
    if (layers.length > limits.MOST_MERGED_MAPS) {
      const most = limits.MOST_MERGED_MAPS;
      refuseAt(map.mark, `a map may merge at most ${most} others, and never itself`);
    }
    layers.push(map);
    this.#spend(map, 0);
    for (const [key, value] of map.pairs) {
      if (!isMergeKey(this.#scalar(key, "a key"))) continue;
      for (const merged of itemsOf(value)) this.#addLayers(layers, merged);
    }
  }

  #addMap(map: Mapping, group: string, depth: number): void {
    if (depth > limits.MOST_DEPTH) {
      const most = `aliases may nest at most ${limits.MOST_DEPTH} levels deep`;
      refuseAt(map.mark, `${most}, and a map cannot hold itself`);
    }
    const layers: Mapping[] = [];
    this.#addLayers(layers, map);
    const earlier = new Set<string>(); // where layers share a key, the earliest wins
    for (const layer of layers) {
      const pairs = (layer.pairs as [Scalar, Node][]).filter(([name]) => !isMergeKey(name));
      for (const [name, value] of pairs) {
        this.#spend(name, group.length);
        if (!earlier.has(name.text)) this.#addPair(name, value, group, depth);
      }
      for (const [name] of pairs) earlier.add(name.text);
    }
  }

  #addPair(name: Scalar, value: Node, group: string, depth: number): void {
    // The setter trims keys, so a padded one would get past the search for keys given twice.
    if (/^$|^[ \t\r\n]|[ \t\r\n]$/.test(name.text)) {
      refuseAt(name.mark, "a key cannot be empty, or start or end with white space");
    }
    const key = group ? `${group}.${name.text}` : name.text;
    const marks = { keyMark: name.mark, valueMark: isEmpty(value) ? name.mark : value.mark };
    if (key === "include") {
      this.entries.push({ key, value: null, ...marks });
      for (const item of itemsOf(value)) {
        const path = this.#text(item, "the path of an include");
        if (path) this.includes.push({ path, mark: item.mark });
      }
      return;
    }
    this.entries.push({ key, ...this.#valueOf(key, value), ...marks });
    if (value.kind === "map" && !isEmpty(value)) this.#addMap(value, key, depth + 1);
  }
}
