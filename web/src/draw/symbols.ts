// Picks an icon and a colour for each kind of marker, by the words in its name.
import { type Icon, icons } from "./icons";
import { hueList, hues } from "./theme";

export interface Look {
  icon: Icon;
  color: string;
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

const shapes = [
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

function choose(kind: string): Look {
  const row = rowOf(kind);
  if (row?.words[0] === kind.toLowerCase()) return row;
  const hash = hashOf(kind);
  const shape = shapes[Math.floor(hash / hueList.length) % shapes.length];
  const nth = hash % hueList.length;
  const color = hueList[hueList[nth] === row?.color ? (nth + 1) % hueList.length : nth];
  return { icon: row?.icon ?? shape, color };
}

const chosen = new Map<string, Look>();

/** It depends on the name alone, so a kind keeps its look while the recipe changes. */
export function lookOf(kind: string): Look {
  const look = chosen.get(kind) ?? choose(kind);
  chosen.set(kind, look);
  return look;
}
