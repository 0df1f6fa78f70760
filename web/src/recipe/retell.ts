// The core's messages are about a recipe's file. Here they are put as the page's editors need.
import type { Fault } from "./work";

/** Each piece of advice about YAML, and what stands in its place. */
const advice: [RegExp, string][] = [
  [/; YAML takes an unquoted .*/, "; draw a room with # for wall and . for floor"],
  [/[,;] in YAML\b.*/, ""],
  [/ \(in YAML, .*?\)/, ""],
];

export function withoutYaml(message: string): string {
  return advice.reduce((text, [said, meant]) => text.replace(said, meant), message);
}

/** A recipe keeps a text without its blank lines, and a prefab also without its border of outside.
 * This moves a place in what was kept to the same place in what was typed. */
export function placedIn(typed: string, fault: Fault): Fault {
  const { key, line, column = 1 } = fault;
  if (!key || !line) return fault;
  const isPrefab = key.startsWith("prefab.");
  const lines = typed.split("\n").map((text, index) => ({ text, number: index + 1 }));
  const starts = lines.map(({ text }) => text.search(isPrefab ? /[^\s_]/ : /\S/));
  const first = starts.findIndex((start) => start >= 0);
  const place = lines.slice(first).filter(({ text }) => text.trim())[line - 1];
  if (!place) return fault;
  const indent = isPrefab
    ? Math.min(...starts.filter((start) => start >= 0))
    : starts[place.number - 1];
  const moved = { line: place.number, column: column + indent };
  const rest = fault.message.slice(key.length);
  const told = rest.replace(/\d+, column \d+/, `${moved.line}, column ${moved.column}`);
  return { ...fault, ...moved, message: key + told };
}
