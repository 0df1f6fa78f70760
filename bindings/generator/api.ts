// What C source offers to the bindings: its constants, structs, callbacks and functions.
import { childrenOf, evaluate, find, macrosOf, type Node, parse } from "./clang.js";

/** `const char **` is { base: "char", isConst: true, pointers: 2 }. An enum's base is int32_t. */
export interface Type {
  base: string;
  isConst: boolean;
  pointers: number;
  /** Of an array. */
  length?: number;
}

export interface Variable {
  name: string;
  type: Type;
}

export interface Signature {
  name: string;
  result: Type;
  parameters: Variable[];
}

export interface Struct {
  name: string;
  size: number;
  fields: (Variable & { offset: number })[];
}

export interface Constant {
  name: string;
  value: bigint;
}

export interface Api {
  macros: Constant[];
  enums: { name: string; members: Constant[] }[];
  structs: Struct[];
  /** Structs whose fields are the core's secret. */
  handles: string[];
  callbacks: Signature[];
  functions: Signature[];
}

/** The core's names, and those of the JavaScript package's own C. */
const OUR_NAME = /^(migung|js)_/;

function ours(tree: Node, kind: string): Node[] {
  return childrenOf(tree, kind).filter(({ name }) => OUR_NAME.test(name ?? ""));
}

class TypeReader {
  constructor(private readonly enums: string[]) {}

  type(spelling: string): Type {
    if (spelling.includes("(*)")) return { base: "void", isConst: false, pointers: 1 };
    const name = spelling.replace(/\b(const|struct|enum)\b|\*|\[.*/g, "").trim();
    const length = /\[(\d+)\]/.exec(spelling)?.[1];
    return {
      base: this.enums.includes(name) ? "int32_t" : name,
      isConst: spelling.startsWith("const "),
      pointers: spelling.split("*").length - 1,
      length: length === undefined ? undefined : Number(length),
    };
  }

  variable({ name, type }: Node): Variable {
    return { name: name!, type: this.type(type!.qualType) };
  }

  function(node: Node): Signature {
    return {
      name: node.name!,
      result: this.type(node.type!.qualType.split("(")[0]),
      parameters: childrenOf(node, "ParmVarDecl").map((parameter) => this.variable(parameter)),
    };
  }

  /** The tree does not keep the names of a callback's parameters. */
  callback(node: Node): Signature {
    const prototype = find(node, "FunctionProtoType")!;
    const [result, ...types] = prototype.inner!.map(({ type }) => this.type(type!.qualType));
    const parameters = types.map((type, i) => ({ name: `argument${i}`, type }));
    return { name: node.name!, result, parameters };
  }
}

function integerMacros(source: string): string[] {
  return macrosOf(source)
    .filter(([name, body]) => name.startsWith("MIGUNG_") && !/[".]/.test(body))
    .map(([name]) => name)
    .sort();
}

const membersOf = (node: Node) => childrenOf(node, "EnumConstantDecl").map(({ name }) => name!);
const fieldsOf = (record: Node) => childrenOf(record, "FieldDecl");
const sizeOf = (record: Node) => `sizeof(${record.name})`;
const offsetOf = (record: Node, field: Node) => `offsetof(${record.name}, ${field.name})`;

export function readApi(files: string[]): Api {
  const source = files.map((file) => `#include "${file}"`).join("\n");
  const tree = parse(source);
  const macros = integerMacros(source);
  const enums = ours(tree, "EnumDecl");
  const records = ours(tree, "RecordDecl").filter((record) => record.completeDefinition);
  const values = evaluate(source, [
    ...macros,
    ...enums.flatMap(membersOf),
    ...records.map(sizeOf),
    ...records.flatMap((record) => fieldsOf(record).map((field) => offsetOf(record, field))),
  ]);

  const read = new TypeReader(enums.map(({ name }) => name!));
  const constant = (name: string) => ({ name, value: values.get(name)! });
  const struct = (record: Node) => ({
    name: record.name!,
    size: Number(values.get(sizeOf(record))),
    fields: fieldsOf(record).map((field) => ({
      ...read.variable(field),
      offset: Number(values.get(offsetOf(record, field))),
    })),
  });
  return {
    macros: macros.map(constant),
    enums: enums.map((node) => ({ name: node.name!, members: membersOf(node).map(constant) })),
    structs: records.map(struct),
    handles: ours(tree, "RecordDecl")
      .map(({ name }) => name!)
      .filter((name) => !records.some((record) => record.name === name)),
    callbacks: ours(tree, "TypedefDecl")
      .filter(({ type }) => type!.qualType.includes("(*)"))
      .map((node) => read.callback(node)),
    functions: ours(tree, "FunctionDecl").map((node) => read.function(node)),
  };
}
