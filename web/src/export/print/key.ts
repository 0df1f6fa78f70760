// The words of a floor's key, which are those of the command's PDF.
import { type Recipe, type Room, Tile } from "migung";
import { lockLetters, lockOf } from "../../draw/locks";
import { type Door, type Floor, indicesIn, type Marker, tileAt } from "../../level";
import { doorTraits } from "../../traits";

export interface Phrase {
  text: string;
  isBold?: boolean;
}

export interface Entry {
  /** A room's number or a lock's letter. */
  label: string;
  heading: Phrase[];
  notes: string[];
  lines: Phrase[][];
}

/** For one door: a passage may join hundreds of rooms. */
const MOST_DESTINATIONS = 6;
const SIDES = {
  north: ["North", "South"],
  east: ["East", "West"],
  south: ["South", "North"],
  west: ["West", "East"],
};

const plain = (text: string): Phrase => ({ text });
const bold = (text: string): Phrase => ({ text, isBold: true });

function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

/** Like phrases stand once, as "goblin (3)". */
function tallied(phrases: Phrase[]): Phrase[] {
  return [...groupBy(phrases, ({ text }) => text).values()].map(([first, ...rest]) =>
    rest.length > 0 ? { ...first, text: `${first.text} (${rest.length + 1})` } : first,
  );
}

function sentences(phrases: Phrase[]): Phrase[] {
  return tallied(phrases).map((phrase) => ({ ...phrase, text: `${phrase.text}.` }));
}

function listed(title: string, phrases: Phrase[]): Phrase[] {
  const items = phrases.map((phrase, nth) => {
    return { ...phrase, text: phrase.text + (nth < phrases.length - 1 ? "," : ".") };
  });
  return [plain(title), ...items];
}

function markerPhrase(floor: Floor, marker: Marker): Phrase {
  const tile = tileAt(floor, marker);
  if (marker.kind === "start" && tile === Tile.StairsUp) return plain("stairs up");
  if (marker.kind === "exit" && tile === Tile.StairsDown) return plain("stairs down");
  const lock = lockOf(floor, marker);
  return lock ? bold(lock.label(marker.kind)) : plain(marker.kind);
}

/** Keys come first. */
function contentsLine(floor: Floor, markers: Marker[] = []): Phrase[] {
  if (markers.length === 0) return [plain("Empty.")];
  const phrases = markers
    .map((marker) => ({ ...markerPhrase(floor, marker), lock: marker.lock ?? -1 }))
    .sort((a, b) => b.lock - a.lock || Number(a.text > b.text) - Number(a.text < b.text));
  return listed("Holds:", tallied(phrases));
}

function terrainLine({ terrain, terrainKinds = [], width }: Floor, room: Room): Phrase[] {
  const present = new Set(terrain ? indicesIn(room, width).map((i) => terrain[i]) : []);
  const kinds = terrainKinds.filter((_, kind) => kind > 0 && present.has(kind));
  const names = kinds.map(({ name }) => plain(name));
  return names.length > 0 ? listed("Terrain:", names) : [];
}

/** Such as "4, 7": the rooms beyond a door of `room`. */
function destinationsOf({ doors, passages }: Floor, door: Door, room: number): string {
  if (door.otherRoom !== null) return String((door.room === room ? door.otherRoom : door.room) + 1);
  if (door.passage === null) return "";
  const others = passages[door.passage].doors.filter((index) => doors[index] !== door);
  const named = others.slice(0, MOST_DESTINATIONS).map((index) => {
    return `${doors[index].room + 1}${doorTraits(doors[index]).oneWay ? " (one way)" : ""}`;
  });
  return named.join(", ") + (others.length > named.length ? " and more" : "");
}

function doorPhrase(floor: Floor, door: Door, room: number): Phrase {
  const { name, oneWay, hidden } = doorTraits(door);
  const isFromFarSide = door.otherRoom === room;
  const side = door.passage === null ? "Inner" : SIDES[door.facing][Number(isFromFarSide)];
  const leadsIn = oneWay && !isFromFarSide;
  const rooms = destinationsOf(floor, door, room);
  const beyond = rooms && ` ${leadsIn ? "from" : "to"} ${rooms}`;
  const lock = lockOf(floor, door);
  if (lock) return plain(`${side} door (${lock.label("lock")})${beyond}`);
  if (oneWay) return bold(`${side} one-way door, ${leadsIn ? "in" : "out"}${beyond}`);
  return hidden ? bold(`${side} secret door${beyond}`) : plain(`${side} ${name}${beyond}`);
}

function headingOf(recipe: Recipe, { prefab, role, flow, shape, w, h }: Room): Phrase[] {
  const name = prefab === null ? `${role} room` : recipe.get(`prefab.${prefab}.title`) || prefab;
  const heading = [bold(name)];
  if (prefab !== null && role !== "plain") heading.push(bold(`(${role} room)`));
  if (flow !== null && flow !== role) heading.push(plain(`[${flow}]`));
  heading.push(plain(`${w} x ${h}`));
  if (shape !== "plain") heading.push(plain(`(${shape})`));
  return heading;
}

function notesOf(recipe: Recipe, { flow }: Floor, room: Room): string[] {
  const notes = [
    flow && room.flow && recipe.get(`flow.${flow.name}.note.${room.flow}`),
    room.prefab && recipe.get(`prefab.${room.prefab}.note`),
  ];
  return notes.flatMap((note) => note || []);
}

/** Small locks are all alike, and share an entry. */
function lockEntries(floor: Floor): Entry[] {
  const nameOf = (thing: Door | Marker) => lockOf(floor, thing)?.label("lock");
  const locked = floor.doors.filter(({ lock }) => lock !== null).sort((a, b) => a.lock! - b.lock!);
  const keys = groupBy(floor.markers, nameOf);
  return [...groupBy(locked, nameOf)].map(([name, doors]) => {
    const which = lockOf(floor, doors[0])!.small ? "A small" : "Its";
    const inOrder = floor.doors.filter((door) => doors.includes(door));
    const places = [
      ...inOrder.map(({ room }) => `On a door of room ${room + 1}`),
      ...(keys.get(name) ?? []).map(
        ({ room }) => `${which} key is in ${room === null ? "a corridor" : `room ${room + 1}`}`,
      ),
    ];
    const label = floor.flow ? "" : lockLetters(doors[0].lock!);
    return { label, heading: [bold(name!)], notes: [], lines: [sentences(places.map(plain))] };
  });
}

export function keyOf(recipe: Recipe, floor: Floor): Entry[] {
  const markers = groupBy(floor.markers, ({ room }) => room);
  const entries = floor.rooms.map((room, index): Entry => {
    const doors = room.doors.map((door) => doorPhrase(floor, floor.doors[door], index));
    return {
      label: String(index + 1),
      heading: headingOf(recipe, room),
      notes: notesOf(recipe, floor, room),
      lines: [terrainLine(floor, room), contentsLine(floor, markers.get(index)), sentences(doors)],
    };
  });
  if (markers.has(null)) {
    const lines = [contentsLine(floor, markers.get(null))];
    entries.push({ label: "", heading: [bold("corridors")], notes: [], lines });
  }
  return [...entries, ...lockEntries(floor)];
}
