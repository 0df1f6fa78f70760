// The raw layer of the C# library, under the names of C. The runtime lays the structs out as C does.
import type { Api, Constant, Signature, Struct, Type, Variable } from "./api.js";
import { scalar } from "./scalars.js";

/** Public structs whose layout is the core's for good, so that arrays of them need no conversion. */
const PUBLIC_STRUCTS: Record<string, string> = { migung_cell: "Cell", migung_place: "Place" };

/** Those that C does not reserve too. */
const KEYWORDS = new Set(
  `abstract as base bool byte catch checked class decimal delegate event explicit false finally fixed
  foreach implicit in interface internal is lock namespace new null object operator out override
  params private protected public readonly ref sbyte sealed stackalloc string this throw true try
  typeof uint ulong unchecked unsafe ushort using virtual`.split(/\s+/),
);

const escaped = (name: string) => (KEYWORDS.has(name) ? `@${name}` : name);
// A directive stays at the margin, where `dotnet format` wants it.
const indented = (text: string) => text.replace(/^(?=[^#\n])/gm, "    ");
const block = (head: string, body: string) => `${head}\n{\n${indented(body)}\n}`;

function file(body: string): string {
  const usings = "using System;\nusing System.Runtime.InteropServices;";
  return `${usings}\n\n${block("namespace Migung.Interop", body)}\n`;
}

function inNative(paragraphs: string[]): string {
  return file(block("internal static unsafe partial class Native", paragraphs.join("\n\n")));
}

function constant({ name, value }: Constant): string {
  const type = value < 2n ** 31n ? "int" : value < 2n ** 32n ? "uint" : "ulong";
  return `public const ${type} ${name} = ${value};`;
}

class Writer {
  constructor(private readonly api: Api) {}

  constants(): string {
    const groups = [this.api.macros, ...this.api.enums.map(({ members }) => members)];
    return inNative(groups.map((group) => group.map(constant).join("\n")));
  }

  structs(): string {
    const structs = this.api.structs.filter(({ name }) => !(name in PUBLIC_STRUCTS));
    const pragma = "#pragma warning disable CS0649 // The core writes the fields.";
    return file([pragma, ...structs.map((struct) => this.struct(struct))].join("\n\n"));
  }

  functions(): string {
    const imports = this.api.functions.map((signature) => this.function(signature, "Library"));
    return inNative([
      ...this.api.callbacks.map((signature) => this.callback(signature)),
      `#if !MIGUNG_LINKED\n${imports.join("\n\n")}\n#endif`,
    ]);
  }

  /** For a game that may hold the core in its own program, or else loads it as a library. */
  linkedFunctions(): string {
    const imports = (name: string, library: string) =>
      block(
        `private static class ${name}`,
        this.api.functions.map((signature) => this.function(signature, library)).join("\n\n"),
      );
    const body = inNative([
      ...this.api.functions.map((signature) => this.dispatch(signature)),
      imports("InProgram", '"__Internal"'),
      imports("InLibrary", "Library"),
    ]);
    return `#if MIGUNG_LINKED\n${body}#endif\n`;
  }

  private dispatch(signature: Signature): string {
    const spell = (type: Type) => this.marshalled(type, signature.name);
    const list = signature.parameters.map(
      ({ name, type }) => (spell(type).startsWith("out ") ? "out " : "") + escaped(name),
    );
    const verb = this.plain(signature.result) === "void" ? "" : "return ";
    const call = (source: string) => `    ${verb}${source}.${signature.name}(${list.join(", ")});`;
    return block(
      `public static ${this.declaration(signature, spell).slice(0, -1)}`,
      ["if (IsInProgram)", call("InProgram"), "else", call("InLibrary")].join("\n"),
    );
  }

  private isCallback(base: string): boolean {
    return this.api.callbacks.some(({ name }) => name === base);
  }

  /** A type as it lies in memory. */
  private plain({ base, pointers }: Type): string {
    const stars = (count: number) => "*".repeat(count);
    if (this.isCallback(base)) return `IntPtr${stars(pointers)}`;
    if (base === "void" || this.api.handles.includes(base)) {
      return pointers === 0 ? "void" : `IntPtr${stars(pointers - 1)}`;
    }
    const isStruct = this.api.structs.some(({ name }) => name === base);
    return (isStruct ? (PUBLIC_STRUCTS[base] ?? base) : scalar(base).csharp) + stars(pointers);
  }

  /** A handle that can be freed goes in as a NativeHandle, which keeps it alive for the call. */
  private marshalled(type: Type, functionName: string): string {
    const { base, isConst, pointers } = type;
    if (this.isCallback(base)) return base;
    if (base === "char" && isConst && pointers === 1) return "byte[]";
    if (!this.api.handles.includes(base)) return this.plain(type);
    if (pointers === 2) return "out IntPtr";
    const free = `${base}_free`;
    const isOwned = functionName !== free && this.api.functions.some(({ name }) => name === free);
    return isOwned ? "NativeHandle" : "IntPtr";
  }

  private declaration({ name, result, parameters }: Signature, spell: (type: Type) => string) {
    const list = parameters.map(({ name, type }) => `${spell(type)} ${escaped(name)}`);
    return `${this.plain(result)} ${name}(${list.join(", ")});`;
  }

  private callback(signature: Signature): string {
    const declaration = this.declaration(signature, (type) => this.plain(type));
    return `[UnmanagedFunctionPointer(Cdecl)]\npublic delegate ${declaration}`;
  }

  private function(signature: Signature, library: string): string {
    const declaration = this.declaration(signature, (type) =>
      this.marshalled(type, signature.name),
    );
    return `[DllImport(${library}, CallingConvention = Cdecl)]\npublic static extern ${declaration}`;
  }

  private field({ name, type }: Variable): string {
    const declaration = `${this.plain(type)} ${escaped(name)}`;
    return type.length ? `public fixed ${declaration}[${type.length}];` : `public ${declaration};`;
  }

  private struct({ name, fields }: Struct): string {
    const body = fields.map((field) => this.field(field)).join("\n");
    return block(`internal unsafe struct ${name}`, body);
  }
}

export function csharpFiles(api: Api): Record<string, string> {
  const writer = new Writer(api);
  return {
    "Constants.cs": writer.constants(),
    "Structs.cs": writer.structs(),
    "Functions.cs": writer.functions(),
    "LinkedFunctions.cs": writer.linkedFunctions(),
  };
}
