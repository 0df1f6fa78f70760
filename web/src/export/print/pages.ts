// The pages to print. They stand hidden in the document, and take its place on paper.
import type { Outcome } from "../../controls/share";
import { element } from "../../dom";
import type { Floor, Size } from "../../level";
import { legendItems } from "../../views/legend";
import { floorsOf, numberOf, type Order } from "../level";
import { type Entry, keyOf, type Phrase } from "./key";
import { drawMap, paled } from "./map";
import { roomNumbers } from "./numbers";
import "./pages.css";

/** In millimetres. The room for a map is what both A4 and letter paper have. */
const UPRIGHT = { width: 184, height: 205 };
const TURNED = { width: 254, height: 148 };
const LARGEST_SQUARE = 6.35;
const GOOD_SQUARE = 5;
const LEGIBLE_SQUARE = 1.5;
const MOST_ROOMS = 5000;

/** Upright leaves more room for the key, so a page is turned only to enlarge small squares. */
function layoutOf({ width, height }: Size) {
  const [upright, turned] = [UPRIGHT, TURNED].map((room) =>
    Math.min(LARGEST_SQUARE, room.width / width, room.height / height),
  );
  const isTurned = upright < GOOD_SQUARE && turned > upright;
  return { isTurned, square: isTurned ? turned : upright };
}

function forPaper(floor: Floor): Floor {
  const terrainKinds = floor.terrainKinds?.map((kind) => ({ ...kind, color: paled(kind.color) }));
  return { ...floor, terrainKinds, hasLetteredLocks: true };
}

function lineOf(phrases: Phrase[]): HTMLElement {
  const words = phrases.flatMap(({ text, isBold }) => [
    isBold ? element("b", {}, text) : text,
    " ",
  ]);
  return element("p", {}, ...words);
}

function entryOf({ label, heading, notes, lines }: Entry): HTMLElement {
  const written = notes.map((note) => element("p", { className: "note" }, note));
  const text = element("div", {}, lineOf(heading), ...written, ...lines.map(lineOf));
  return element("div", { className: "entry" }, element("b", {}, label), text);
}

function titleOf({ draft, seed, forPlayers }: Order): string {
  const title = draft.recipe.get("title") || "Dungeon";
  return forPlayers ? title : `${title}, seed ${seed}`;
}

function pageOf(order: Order, floor: Floor): HTMLElement {
  const { width, height, firstFloor, floorCount } = floor;
  const subject = `Floor ${numberOf(floor)} of ${firstFloor + floorCount - 1}, ${width} x ${height} squares`;
  const heading = element("h2", {}, titleOf(order), " ", element("small", {}, subject));
  const map = element("figure", {}, drawMap(floor));
  map.style.width = `${width * layoutOf(floor).square}mm`;
  const page = element("section", {}, heading, map, element("ul", {}, ...legendItems(floor)));
  if (order.forPlayers) return page;
  map.append(roomNumbers(floor));
  const key = element("div", { className: "key" });
  for (const entry of keyOf(order.draft.recipe, floor)) key.append(entryOf(entry));
  page.append(key);
  return page;
}

export function print(order: Order): Outcome {
  const floors = floorsOf(order);
  if (floors.reduce((count, { rooms }) => count + rooms.length, 0) > MOST_ROOMS)
    throw new Error(
      `The playground prints at most ${MOST_ROOMS.toLocaleString("en")} rooms. Copy the command, and add -o dungeon.pdf.`,
    );
  const { isTurned, square } = layoutOf(order.floor);
  const pages = floors.map((floor) => pageOf(order, forPaper(floor)));
  const printout = element("div", { id: "printout" }, ...pages);
  printout.classList.toggle("turned", isTurned);
  printout.classList.toggle("players", order.forPlayers);
  document.getElementById(printout.id)?.remove();
  document.body.append(printout);
  window.print();
  const note = `Its squares are ${square.toFixed(1)} mm, which is too small to read on paper.`;
  return { done: "Sent to print", note: square < LEGIBLE_SQUARE ? note : undefined };
}
