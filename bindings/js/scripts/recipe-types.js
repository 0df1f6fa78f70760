// Prints src/names.ts from the tables of the built package. A test fails when the two differ.
import { load } from "migung";
import { format } from "prettier";

const union = (names) => names.map((name) => JSON.stringify(name)).join(" | ");

const TYPES = {
  integer: "number",
  fraction: "number",
  boolean: "boolean",
  "integer-list": "number | readonly number[]",
  range: "number | `${number}..${number}`",
  floors: "number | string | readonly number[]",
  name: "string",
  "name-list": "string | readonly string[]",
  drawing: "string | readonly string[]",
  point: "RecipePoint",
  flow: "string | readonly string[]",
  mask: "string | readonly string[]",
  color: "string",
  text: "string",
};

function typeOf(option) {
  return option.type === "choice" ? union(option.choices) : TYPES[option.type];
}

function comment({ key = "", help, type, min, max, default: value }) {
  const facts = [help];
  if (["integer", "fraction", "integer-list", "range"].includes(type)) {
    facts.push(`From ${min} to ${max}.`);
  }
  // A tier that lacks a key leaves the recipe's value, and not the default.
  const overrules = /^tier\.NAME\..+\./.test(key);
  if (value !== "" && !overrules) facts.push(`Default: ${value}.`);
  const lines = facts.join(" ").match(/\S.{0,92}(?=\s|$)/g);
  return `/** ${lines.join("\n   * ")} */`;
}

function property(option) {
  return `${comment(option)}\n"${option.key}"?: ${typeOf(option)};`;
}

function indexSignature(pattern) {
  const key = pattern.key.replace(/[A-Z]+/g, "${string}");
  return `${comment(pattern)}\n[key: \`${key}\`]: ${typeOf(pattern)} | undefined;`;
}

/** The members of a group whose keys have `depth` parts before their own. */
function nestedMembers(options, depth) {
  const partOf = ({ key }) => key.split(".")[depth];
  const members = [...new Set(options.map(partOf))].map((part) => {
    const named = options.filter((option) => partOf(option) === part);
    const own = named.find(({ key }) => key.split(".").length === depth + 1);
    const inner = named.filter((option) => option !== own);
    const types = own ? [typeOf(own)] : [];
    if (inner.length > 0) types.push(`{\n${nestedMembers(inner, depth + 1)}\n}`);
    const name = /^[A-Z]/.test(part) ? `[${part.toLowerCase()}: string]` : `"${part}"?`;
    return `${own ? `${comment(own)}\n` : ""}${name}: ${types.join(" | ")};`;
  });
  return members.join("\n");
}

function pointKeys(options) {
  const sources = options
    .filter(({ type }) => type === "point")
    .map(({ key }) => key.replaceAll(".", "\\.").replace(/[A-Z]+/g, "[^.]+"));
  return new RegExp(`^(${sources.join("|")})$`);
}

const { options, patterns, presets, metrics } = await load();
const dotted = [...options, ...patterns].filter(({ key }) => key.includes("."));
const source = `// Generated from the core's tables by \`make bindings\`. Do not edit.
import type { RecipePoint } from "./types.js";

/** @internal */
export const POINT_KEYS = ${pointKeys([...options, ...patterns])};

export type PresetName = ${union(presets.map((preset) => preset.name))};

/** Recipe keys with their values. A key that is left out, or undefined, keeps its value. */
export interface RecipeValues {
/** A built-in recipe, which is applied before the other keys. */
preset?: PresetName;
${options.map(property).join("\n")}
${patterns.map(indexSignature).join("\n")}
}

/** The same keys, either dotted or in groups: \`{ map: { width: 60 } }\` sets "map.width". */
export interface NestedRecipeValues extends RecipeValues {
${nestedMembers(dotted, 0)}
}

/** The numbers by which dungeons can be compared. */
export interface Measures {
${metrics.map((metric) => `${comment({ ...metric, default: "" })}\n${metric.name}: number;`).join("\n")}
}
`;
process.stdout.write(await format(source, { parser: "typescript", printWidth: 100 }));
