// Dungeon JSON, byte for byte as the command writes it: each row, room or door has its own line.
import { refuse } from "../arguments.js";
import { Dungeon } from "../dungeon.js";
import type { TerrainKind } from "../types.js";
import { FORMAT, TERRAIN_LETTERS, VERSION } from "./attributes.js";
import type { StoredFloor } from "./stored.js";

const INDENT = "  ";

/** The JSON of each member. One that is null is left out. */
type Members = Record<string, string | null>;

const quoted = (value: unknown) => JSON.stringify(value);

function block(brackets: "[]" | "{}", depth: number, lines: string[]): string {
  const indent = `\n${INDENT.repeat(depth)}`;
  return brackets[0] + lines.map((line) => indent + INDENT + line).join(",") + indent + brackets[1];
}

function objectBlock(depth: number, members: Members): string {
  const given = Object.entries(members).filter(([, json]) => json !== null);
  const lines = given.map(([key, json]) => `${quoted(key)}: ${json}`);
  return block("{}", depth, lines);
}

function objectLine(part: object): string {
  const members = Object.entries(part).map(([key, value]) => `${quoted(key)}: ${quoted(value)}`);
  return `{${members.join(", ")}}`;
}

function rowsBlock(characters: Uint8Array, width: number): string {
  const text = new TextDecoder().decode(characters);
  const rows: string[] = [];
  for (let at = 0; at < text.length; at += width) rows.push(quoted(text.slice(at, at + width)));
  return block("[]", 3, rows);
}

function floorBlock(floor: StoredFloor, width: number): string {
  const list = (parts: object[]) => block("[]", 3, parts.map(objectLine));
  const letters = floor.terrain()?.map((kind) => TERRAIN_LETTERS.charCodeAt(kind));
  const flow = floor.flow();
  return objectBlock(2, {
    tiles: rowsBlock(floor.tiles(), width),
    terrain: letters ? rowsBlock(letters, width) : null,
    partition: list(floor.partition()),
    rooms: list(floor.rooms()),
    doors: list(floor.doors()),
    markers: list(floor.markers()),
    flow: flow && objectLine(flow),
    locks: flow && list(floor.locks()),
  });
}

function terrainLegend(kinds: TerrainKind[]): string | null {
  const lines = kinds.map((kind, index) => objectLine({ letter: TERRAIN_LETTERS[index], ...kind }));
  return lines.length > 1 ? block("[]", 1, lines.slice(1)) : null;
}

export function writeDungeon(dungeon: Dungeon): string {
  if (!(dungeon instanceof Dungeon)) refuse("the dungeon", dungeon, "a Dungeon");
  const keys = dungeon.recipe.entries("all").map(([key, value]) => [key, quoted(value)]);
  const floors = dungeon.storedFloors().map((floor) => floorBlock(floor, dungeon.width));
  const root = objectBlock(0, {
    format: quoted(FORMAT),
    version: quoted(VERSION),
    seed: quoted(String(dungeon.seed)),
    hash: quoted(dungeon.hash),
    recipe: objectBlock(1, Object.fromEntries(keys)),
    width: quoted(dungeon.width),
    height: quoted(dungeon.height),
    terrains: terrainLegend(dungeon.terrainKinds()),
    floors: block("[]", 1, floors),
  });
  return `${root}\n`;
}
