// The rooms and links of a flow's text, for showing it. The core alone judges the text, so this
// takes what it can of each line, and a flow that is half typed or refused still has a diagram.

export interface ChartRoom {
  id: string;
  role?: string;
  /** The names of its keys. A small key has "". */
  keys: string[];
  size?: string;
  piece?: string;
}

export interface ChartLink {
  left: string;
  right: string;
  kind: "open" | "one-way" | "secret";
  /** The name of its lock. A small lock has "". */
  lock?: string;
  /** How many plain rooms, such as "1..2". */
  between?: string;
  piece?: string;
  /** From 1. */
  line: number;
}

export interface Chart {
  rooms: ChartRoom[];
  links: ChartLink[];
}

const ROOM = String.raw`([\w\P{ASCII}]+)\s*(?:\[([^\]]*)\])?`;
const STEP = new RegExp(String.raw`\s*(?:(---|-->|-\.-)\s*(?:\|([^|]*)\|)?\s*)?${ROOM}`, "guy");
const HEADING = /^\s*(flowchart|graph)\b(?!\P{ASCII})/u;
const kinds: Record<string, ChartLink["kind"]> = {
  "---": "open",
  "-->": "one-way",
  "-.-": "secret",
};

function partsOf(label = ""): string[] {
  const parts = label.split(",");
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** What follows the word in a part such as "key gold", "key" or "size=9". */
function after(word: string, part: string): string | undefined {
  return new RegExp(String.raw`^${word}(?:\s*=\s*|\s+|$)(.*)`).exec(part)?.[1];
}

function labelRoom(room: ChartRoom, label: string | undefined): void {
  for (const part of partsOf(label)) {
    const [key, size, piece] = ["key", "size", "piece"].map((word) => after(word, part));
    if (key !== undefined) room.keys.push(key);
    else if (size) room.size = size;
    else if (piece) room.piece = piece;
    else room.role = part;
  }
}

function labelledLink(link: ChartLink, label: string | undefined): ChartLink {
  for (const part of partsOf(label)) {
    link.lock ??= after("lock", part);
    link.piece ??= after("piece", part);
    if (/^\d/.test(part)) link.between = part;
  }
  return link;
}

export function readChart(text: string): Chart {
  const rooms = new Map<string, ChartRoom>();
  const links: ChartLink[] = [];
  function readChain(chain: string, line: number): void {
    let left: string | undefined;
    for (const [, arrow, linkLabel, id, label] of chain.matchAll(STEP)) {
      if (Boolean(left) !== Boolean(arrow)) return;
      const room = rooms.get(id) ?? { id, keys: [] };
      rooms.set(id, room);
      labelRoom(room, label);
      if (left && left !== id)
        links.push(labelledLink({ left, right: id, kind: kinds[arrow], line }, linkLabel));
      left = id;
    }
  }
  text.split("\n").forEach((line, index) => {
    const chains = line.split("%%")[0].split(";");
    for (const chain of chains) if (!HEADING.test(chain)) readChain(chain, index + 1);
  });
  return { rooms: [...rooms.values()], links };
}
