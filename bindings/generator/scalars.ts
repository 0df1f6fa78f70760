// C's plain types, as each language spells them.

export interface Scalar {
  /** In WebAssembly. */
  bytes: number;
  /** What follows `get` and `set` in the methods of a DataView. */
  accessor: string;
  csharp: string;
}

const SCALARS: Record<string, Scalar> = {
  char: { bytes: 1, accessor: "Uint8", csharp: "byte" },
  int8_t: { bytes: 1, accessor: "Int8", csharp: "sbyte" },
  uint8_t: { bytes: 1, accessor: "Uint8", csharp: "byte" },
  int16_t: { bytes: 2, accessor: "Int16", csharp: "short" },
  uint16_t: { bytes: 2, accessor: "Uint16", csharp: "ushort" },
  int32_t: { bytes: 4, accessor: "Int32", csharp: "int" },
  uint32_t: { bytes: 4, accessor: "Uint32", csharp: "uint" },
  int64_t: { bytes: 8, accessor: "BigInt64", csharp: "long" },
  uint64_t: { bytes: 8, accessor: "BigUint64", csharp: "ulong" },
  size_t: { bytes: 4, accessor: "Uint32", csharp: "UIntPtr" },
  float: { bytes: 4, accessor: "Float32", csharp: "float" },
  double: { bytes: 8, accessor: "Float64", csharp: "double" },
};

export function scalar(name: string): Scalar {
  if (name in SCALARS) return SCALARS[name];
  throw new Error(`The bindings cannot carry "${name}". Use ${Object.keys(SCALARS).join(", ")}.`);
}
