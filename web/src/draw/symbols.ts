// Picks an icon and a colour for each kind of marker, by the words in its name.
import { type Icon, icons } from "./icons";
import { hueList, hues } from "./theme";

export interface Look {
  icon: Icon;
  color: string;
  /** Written on the icon, once there are more kinds than shapes and colours. */
  number?: number;
}

/** The first word of each row has the row's colour. The others share its icon. */
const pictured = [
  { icon: icons.chest, color: hues.gold, words: "chest treasure loot 상자 보물 보물상자" },
  { icon: icons.torch, color: hues.orange, words: "torch light lamp brazier candle fire 횃불" },
  { icon: icons.altar, color: hues.violet, words: "altar shrine 제단" },
  {
    icon: icons.monster,
    color: hues.red,
    words: "monster enemy mob goblin orc slime demon 몬스터 괴물 적",
  },
  { icon: icons.skull, color: hues.silver, words: "skeleton skull bones undead tomb 해골" },
  { icon: icons.crown, color: hues.red, words: "boss king throne 보스 왕좌" },
  { icon: icons.trap, color: hues.silver, words: "trap spike 함정" },
  { icon: icons.potion, color: hues.pink, words: "potion health flask 물약" },
  { icon: icons.gem, color: hues.teal, words: "gem crystal jewel relic 보석" },
  { icon: icons.coin, color: hues.gold, words: "gold coin money 금화" },
  { icon: icons.person, color: hues.blue, words: "npc merchant guard prisoner player 상인" },
  { icon: icons.pillar, color: hues.silver, words: "pillar column statue 기둥 석상" },
  { icon: icons.barrel, color: hues.brown, words: "barrel crate urn 통" },
  { icon: icons.drop, color: hues.blue, words: "fountain well spring 분수 샘" },
  { icon: icons.book, color: hues.teal, words: "book scroll bookshelf 책" },
  { icon: icons.sword, color: hues.silver, words: "weapon sword 무기 검" },
].map((row) => ({ ...row, words: row.words.split(" ") }));

const shapes: Icon[] = [
  icons.moon,
  icons.diamond,
  icons.triangle,
  icons.square,
  icons.star,
  icons.cross,
  icons.shield,
  icons.hourglass,
];

/** FNV-1a, folded, since its low bits alone mix poorly. */
function hashOf(name: string): number {
  let hash = 2166136261;
  for (const byte of new TextEncoder().encode(name)) hash = Math.imul(hash ^ byte, 16777619);
  return (hash ^ (hash >>> 15)) >>> 0;
}

/** The row for the last word of the name that has one, as "gold_chest" is a chest. */
function rowOf(kind: string) {
  for (const word of kind
    .toLowerCase()
    .split(/[ _\-0-9]+/)
    .reverse()) {
    const singular = word.replace(/s$/, "");
    const row = pictured.find(({ words }) => words.includes(word) || words.includes(singular));
    if (row) return row;
  }
  return undefined;
}

/** A list, begun at one of its items and read round. */
function startingAt<Item>(items: readonly Item[], start: number): Item[] {
  return items.map((_, index) => items[(start + index) % items.length]);
}

const namesItsRow = (kind: string) => rowOf(kind)?.words[0] === kind.toLowerCase();

/** The looks that a kind would take, best first. They depend on its name alone. */
function wishesOf(kind: string): Look[] {
  const row = rowOf(kind);
  const hash = hashOf(kind);
  const colors = startingAt(hueList, hash);
  const plain = startingAt(shapes, Math.floor(hash / hueList.length));
  const inColors = (icon: Icon) => colors.map((color) => ({ icon, color }));
  if (!row) return plain.flatMap(inColors);
  const pictures = inColors(row.icon).filter(({ color }) => color !== row.color);
  return [...(namesItsRow(kind) ? [row] : []), ...pictures, ...plain.flatMap(inColors)];
}

/** A picture may return in another colour. A plain shape does so only when none is left. */
function freeLook(kind: string, taken: readonly Look[]): Look | undefined {
  const free = wishesOf(kind).filter(
    (wish) => !taken.some(({ icon, color }) => icon === wish.icon && color === wish.color),
  );
  const isTelling = (wish: Look) =>
    !shapes.includes(wish.icon) || !taken.some(({ icon }) => icon === wish.icon);
  return free.find(isTelling) ?? free[0];
}

let looks = new Map<string, Look>();

/** Gives each of a dungeon's kinds a look of its own. Call it before the dungeon is drawn. */
export function shareOutLooks(kinds: readonly string[]): void {
  const taken: Look[] = [];
  const inTurn = [...kinds].sort().sort((a, b) => Number(namesItsRow(b)) - Number(namesItsRow(a)));
  looks = new Map();
  for (const kind of inTurn) {
    const look = freeLook(kind, taken);
    if (look) taken.push(look);
    looks.set(kind, look ?? { ...wishesOf(kind)[0], number: looks.size - taken.length + 1 });
  }
}

export function lookOf(kind: string): Look {
  const look = looks.get(kind) ?? wishesOf(kind)[0];
  looks.set(kind, look);
  return look;
}
