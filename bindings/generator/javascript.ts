// The raw layer of the JavaScript package, as TypeScript that is yet to be formatted.
import type { Api, Constant, Signature, Struct, Type } from "./api.js";
import { scalar } from "./scalars.js";

const RESERVED = new Set(["class", "delete", "function", "in", "new", "this", "var", "with"]);

function constant({ name, value }: Constant): string {
  return `export const ${name} = ${value}${Number.isSafeInteger(Number(value)) ? "" : "n"};`;
}

/** MIGUNG_SURFACE_FLOOR and MIGUNG_SURFACE_WALL_TOP give "floor" and "wall-top". */
function shortNames(members: Constant[]): string[] {
  const words = members.map(({ name }) => name.toLowerCase().split("_"));
  const isShared = () => words.every((name) => name.length > 1 && name[0] === words[0][0]);
  while (isShared()) words.forEach((name) => name.shift());
  return words.map((name) => name.join("-"));
}

/** An enum that counts from 0 also gets its names as a list, which its values index. */
function enumeration({ name, members }: Api["enums"][number]): string {
  const lines = members.map(constant);
  if (members.every(({ value }, index) => value === BigInt(index))) {
    lines.push(`export const ${name}_names = ${JSON.stringify(shortNames(members))} as const;`);
  }
  return lines.join("\n");
}

class Writer {
  constructor(private readonly api: Api) {}

  constants(): string {
    const { macros, enums } = this.api;
    return [macros.map(constant).join("\n"), ...enums.map(enumeration)].join("\n\n");
  }

  structs(): string {
    const preamble = 'import type { Pointer } from "./functions.js";';
    return [preamble, ...this.api.structs.map((struct) => this.struct(struct))].join("\n\n");
  }

  functions(): string {
    return `/** An address in the module's memory. */
      export type Pointer = number;

      export interface Functions {
        ${this.api.functions.map((signature) => this.function(signature)).join("\n")}
      }`;
  }

  private structOf({ base, pointers }: Type): Struct | undefined {
    return pointers > 0 ? undefined : this.api.structs.find(({ name }) => name === base);
  }

  private isAddress({ base, pointers }: Type): boolean {
    return pointers > 0 || this.api.callbacks.some(({ name }) => name === base);
  }

  private scalarOf(type: Type) {
    return scalar(this.isAddress(type) ? "size_t" : type.base);
  }

  private typeName(type: Type): string {
    if (isText(type)) return "Pointer";
    if (type.length) return `${this.typeName(elementOf(type))}[]`;
    if (this.isAddress(type)) return "Pointer";
    if (type.base === "void" || this.structOf(type)) return type.base;
    return this.scalarOf(type).accessor.startsWith("Big") ? "bigint" : "number";
  }

  /** WebAssembly passes a struct by its address, and returns one through a first parameter. */
  private function({ name, result, parameters }: Signature): string {
    const list = parameters.map(({ name, type }) => {
      const typeName = this.structOf(type) ? "Pointer" : this.typeName(type);
      return `${RESERVED.has(name) ? `${name}_` : name}: ${typeName}`;
    });
    return this.structOf(result)
      ? `${name}(${["result: Pointer", ...list]}): void;`
      : `${name}(${list}): ${this.typeName(result)};`;
  }

  private offsetsOfElements(type: Type, offset: number): number[] {
    const stride = this.structOf(type)?.size ?? this.scalarOf(type).bytes;
    return Array.from({ length: type.length! }, (_, index) => offset + index * stride);
  }

  private read(type: Type, offset: number): string {
    const at = address(offset);
    if (isText(type)) return at;
    if (type.length) {
      const offsets = this.offsetsOfElements(type, offset);
      return `[${offsets.map((each) => this.read(elementOf(type), each))}]`;
    }
    if (this.structOf(type)) return `${type.base}.read(view, ${at})`;
    return `view.get${this.scalarOf(type).accessor}(${at}, true)`.replace(BYTE_ORDER, "$1)");
  }

  private write(type: Type, offset: number, value: string): string {
    const at = address(offset);
    if (isText(type)) return "";
    if (type.length) {
      return this.offsetsOfElements(type, offset)
        .map((each, index) => this.write(elementOf(type), each, `${value}[${index}]`))
        .join("\n");
    }
    if (this.structOf(type)) return `${type.base}.write(view, ${at}, ${value});`;
    const call = `view.set${this.scalarOf(type).accessor}(${at}, ${value}, true);`;
    return call.replace(BYTE_ORDER, "$1)");
  }

  private struct({ name, size, fields }: Struct): string {
    const types = fields.map(({ name, type }) => `${name}: ${this.typeName(type)};`);
    const reads = fields.map(({ name, type, offset }) => `${name}: ${this.read(type, offset)},`);
    const writes = fields.map(({ name, type, offset }) => this.write(type, offset, `from.${name}`));
    return `export interface ${name} {
        ${types.join("\n")}
      }

      export const ${name} = {
        size: ${size},
        read: (view: DataView, at: Pointer): ${name} => ({
          ${reads.join("\n")}
        }),
        write(view: DataView, at: Pointer, from: ${name}): void {
          ${writes.join("\n")}
        },
      };`;
  }
}

/** The accessors of single bytes take none. */
const BYTE_ORDER = /(8\(.*), true\)/;

/** An array of char is read as its address, like any other text, and is never written. */
function isText({ base, pointers, length }: Type): boolean {
  return base === "char" && pointers === 0 && length !== undefined;
}

function elementOf(array: Type): Type {
  return { ...array, length: undefined };
}

function address(offset: number): string {
  return offset === 0 ? "at" : `at + ${offset}`;
}

export function javascriptFiles(api: Api): Record<string, string> {
  const writer = new Writer(api);
  return {
    "constants.ts": writer.constants(),
    "structs.ts": writer.structs(),
    "functions.ts": writer.functions(),
  };
}
