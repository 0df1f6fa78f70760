// Which tile shows each kind of marker, by the rules of io/request/symbols.c. A tile has one colour,
// but colours are still dealt out here, since they decide when an icon is used up.
import { GID } from "./tilesets.js";

const HUES = "gold blue pink teal violet orange lime silver red brown".split(" ");
const SHAPE_COUNT = 8;

/** In the tileset's order. The first word of a row has the row's colour; the rest share its icon. */
const PICTURES = [
  ["gold", "chest treasure loot 상자 보물 보물상자"],
  ["orange", "torch light lamp brazier candle fire 횃불"],
  ["violet", "altar shrine 제단"],
  ["red", "monster enemy mob goblin orc slime demon 몬스터 괴물 적"],
  ["silver", "skeleton skull bones undead tomb 해골"],
  ["red", "boss king throne 보스 왕좌"],
  ["silver", "trap spike 함정"],
  ["pink", "potion health flask 물약"],
  ["teal", "gem crystal jewel relic 보석"],
  ["gold", "gold coin money 금화"],
  ["blue", "npc merchant guard prisoner player 상인"],
  ["silver", "pillar column statue 기둥 석상"],
  ["brown", "barrel crate urn 통"],
  ["blue", "fountain well spring 분수 샘"],
  ["teal", "book scroll bookshelf 책"],
  ["silver", "weapon sword 무기 검"],
].map(([hue, words], row) => ({
  gid: GID.firstPicture + row,
  hue: HUES.indexOf(hue),
  words: words.split(" "),
}));

const utf8 = (name: string) => new TextEncoder().encode(name);
const lowerAscii = (word: string) => word.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** As C's strcmp orders UTF-8, which JavaScript's order of UTF-16 does not always. */
function compareBytes(first: string, second: string): number {
  const [a, b] = [first, second].map((name) => String.fromCharCode(...utf8(name)));
  return a < b ? -1 : 1;
}

/** FNV-1a, folded, since its low bits alone mix poorly. */
function hashOf(name: string): number {
  const hash = utf8(name).reduce((sum, byte) => Math.imul(sum ^ byte, 16777619), 2166136261);
  return (hash ^ (hash >>> 15)) >>> 0;
}

/** That of the last word of the name that has one, as "gold_chest" is a chest. */
function pictureOf(name: string) {
  const pictures = name.split(/[ _\d-]+/).flatMap((word) => {
    const forms = [word, word.replace(/s$/, "")].map(lowerAscii);
    return PICTURES.filter(({ words }) => forms.some((form) => words.includes(form)));
  });
  return pictures.at(-1);
}

const headsRow = (name: string) => pictureOf(name)?.words[0] === lowerAscii(name);

/** Tries its picture in every colour, and then every shape in every colour. */
function chooseTile(name: string, takenLooks: Set<string>): number {
  const picture = pictureOf(name);
  const hues = HUES.length;
  const first = picture && headsRow(name) ? picture.hue : hashOf(name) % (SHAPE_COUNT * hues);
  for (let step = 0; ; step++) {
    const shape = GID.firstShape + (Math.floor((first + step) / hues) % SHAPE_COUNT);
    const gid = picture && step < hues ? picture.gid : shape;
    const look = `${gid} ${(first + step) % hues}`;
    if (takenLooks.has(look) && step < (SHAPE_COUNT + 1) * hues) continue;
    takenLooks.add(look);
    return gid;
  }
}

/** Give it the kinds of the whole dungeon, so that its floors agree. */
export function chooseMarkerTiles(kinds: string[]): Map<string, number> {
  const tiles = new Map<string, number>([
    ["start", GID.start],
    ["exit", GID.exit],
    ["key", GID.key],
  ]);
  const sorted = [...new Set(kinds)].sort(compareBytes);
  const takenLooks = new Set<string>();
  for (const kind of [...sorted.filter(headsRow), ...sorted]) {
    if (!tiles.has(kind)) tiles.set(kind, chooseTile(kind, takenLooks));
  }
  return tiles;
}
