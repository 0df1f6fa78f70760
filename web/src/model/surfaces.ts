// The parts of the core's mesh, joined into one three.js mesh for each material.
import type { MeshPart } from "migung";
import { BufferAttribute, BufferGeometry, type Material, Mesh, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Floor, Point } from "../level";
import { type Materials, terrainMaterial } from "./materials";

/** The tile that lies just behind the middle of a triangle. */
function tileBehind({ positions, normals }: MeshPart, corners: Uint32Array): Point {
  const point = new Vector3().fromArray(normals, 3 * corners[0]).multiplyScalar(-0.25);
  for (const corner of corners)
    point.addScaledVector(new Vector3().fromArray(positions, 3 * corner), 1 / 3);
  return { x: Math.floor(point.x), y: Math.floor(point.z) };
}

function materialOf(floor: Floor, part: MeshPart, tile: Point, materials: Materials): Material {
  const { surface, passage, terrain } = part;
  if (terrain !== 0) return terrainMaterial(floor.terrainKinds![terrain]);
  if (surface === "water" || surface === "stairs") return materials[surface];
  if (floor.natural?.[tile.y * floor.width + tile.x])
    return surface === "floor" ? materials.cave : materials.crag;
  return materials[surface === "floor" && passage !== null ? "corridor" : surface];
}

function append<Key, Item>(groups: Map<Key, Item[]>, key: Key, ...items: Item[]): void {
  if (!groups.has(key)) groups.set(key, []);
  groups.get(key)!.push(...items);
}

function geometryOf({ positions, normals, uvs }: MeshPart, indices: number[]): BufferGeometry {
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("normal", new BufferAttribute(normals, 3))
    .setAttribute("uv", new BufferAttribute(uvs, 2))
    .setIndex(indices);
}

export function makeSurfaces(floor: Floor, parts: MeshPart[], materials: Materials): Mesh[] {
  const geometries = new Map<Material, BufferGeometry[]>();
  for (const part of parts) {
    const triangles = new Map<Material, number[]>();
    for (let first = 0; first < part.indices.length; first += 3) {
      const corners = part.indices.subarray(first, first + 3);
      append(triangles, materialOf(floor, part, tileBehind(part, corners), materials), ...corners);
    }
    for (const [material, indices] of triangles)
      append(geometries, material, geometryOf(part, indices));
  }
  return [...geometries].map(([material, each]) => new Mesh(mergeGeometries(each), material));
}
