// Asks clang about C source. It targets WebAssembly, so sizes and offsets are that module's.
import { execFileSync } from "node:child_process";

/** What is used of a node in clang's syntax tree. */
export interface Node {
  kind: string;
  name?: string;
  type?: { qualType: string };
  value?: string;
  completeDefinition?: boolean;
  inner?: Node[];
}

function clang(source: string, ...flags: string[]): string {
  const target = ["--target=wasm32-wasi", `--sysroot=${process.env.WASI_SYSROOT ?? "/usr"}`];
  const command = [...target, "-std=c11", "-w", "-I.", "-Iinclude", ...flags, "-x", "c", "-"];
  return execFileSync(process.env.WASM_CC ?? "clang", command, {
    input: source,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
}

export function childrenOf(node: Node, kind: string): Node[] {
  return (node.inner ?? []).filter((child) => child.kind === kind);
}

/** The first node of a kind, at any depth. */
export function find(node: Node, kind: string): Node | undefined {
  if (node.kind === kind) return node;
  return node.inner?.map((child) => find(child, kind)).find(Boolean);
}

export function parse(source: string): Node {
  return JSON.parse(clang(source, "-fsyntax-only", "-Xclang", "-ast-dump=json"));
}

/** The name and the body of each macro that has a body and takes no arguments. */
export function macrosOf(source: string): [name: string, body: string][] {
  const definitions = clang(source, "-E", "-dM").matchAll(/^#define (\w+) (.+)$/gm);
  return [...definitions].map(([, name, body]) => [name, body]);
}

/** The values of constant expressions, which the tree shows where they define an enum. */
export function evaluate(source: string, expressions: string[]): Map<string, bigint> {
  const probes = expressions.map((expression, i) => `enum probe_${i} { P${i} = ${expression} };`);
  const values = childrenOf(parse([source, ...probes].join("\n")), "EnumDecl")
    .filter(({ name }) => name?.startsWith("probe_"))
    .map((probe) => BigInt(find(probe, "ConstantExpr")!.value!));
  return new Map(expressions.map((expression, i) => [expression, values[i]]));
}
