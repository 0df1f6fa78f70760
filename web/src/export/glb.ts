// The 3D view's floor as binary glTF, with nothing that needs an extension.
import {
  Color,
  Group,
  InstancedMesh,
  MathUtils,
  Matrix4,
  Mesh,
  type MeshLambertMaterial,
  MeshStandardMaterial,
  Object3D,
  Scene,
  Vector3,
} from "three";
import { GLTFExporter } from "three/addons/exporters/GLTFExporter.js";
import { jobs } from "../engine/jobs";
import { type Floor, type Model, MODEL_SIZES } from "../level";
import { makeMaterials } from "../model/materials";
import { makeDoors } from "../model/props";
import { makeSurfaces } from "../model/surfaces";
import { floorFileStem, type Order, type SavedFile } from "./level";

/** From the view's units to the command's, where a tile is 2 metres and a wall 3. */
const METRES = new Vector3(2, 3, 2).divide(
  new Vector3(MODEL_SIZES.tileLength, MODEL_SIZES.wallHeight, MODEL_SIZES.tileLength),
);

function surfacesOf(floor: Floor, { parts }: Model): Object3D[] {
  const materials = makeMaterials();
  const names = new Map(
    Object.entries(materials)
      .reverse()
      .map(([name, each]) => [each, name]),
  );
  return makeSurfaces(floor, parts, materials).map(({ geometry, material }, index) => {
    const { color, map, emissive } = material as MeshLambertMaterial;
    const name = names.get(material as MeshLambertMaterial) ?? `terrain_${index}`;
    geometry.scale(METRES.x, METRES.y, METRES.z);
    const surface = new Mesh(geometry, new MeshStandardMaterial({ name, color, map, emissive }));
    surface.name = name;
    return surface;
  });
}

/** Few importers read instances, so each becomes a node. */
function unrolled(leaves: InstancedMesh): Object3D[] {
  const materials = new Map<number, MeshStandardMaterial>();
  return Array.from({ length: leaves.count }, (_, instance) => {
    const color = new Color();
    leaves.getColorAt(instance, color);
    const material = materials.get(color.getHex()) ?? new MeshStandardMaterial({ color });
    materials.set(color.getHex(), material);
    const matrix = new Matrix4();
    leaves.getMatrixAt(instance, matrix);
    const leaf = new Mesh(leaves.geometry, material);
    leaf.applyMatrix4(matrix.premultiply(new Matrix4().scale(METRES)));
    return leaf;
  });
}

function doorsOf(floor: Floor, { placements }: Model): Object3D[] {
  const leaves = makeDoors(floor, placements.doors)
    .filter((made) => made instanceof InstancedMesh)
    .flatMap(unrolled);
  return leaves.map((leaf, index) => Object.assign(leaf, { name: `leaf_${index}` }));
}

/** Empty nodes. Some importers drop extras, so the kind is in the name too, as the command has it. */
function markersOf({ markers, source }: Floor, { placements }: Model): Object3D[] {
  return markers.map(({ kind, lock }, index) => {
    const { position, yawDegrees } = placements.markers[index];
    const node = new Object3D();
    node.name = `kind_${kind.replace(/[^\p{L}\p{M}\p{N}]/gu, "_")}_of_${source.floor}_${index}`;
    node.userData = { type: "marker", kind, lock };
    node.position.copy(position).multiply(METRES);
    // A placement turns -Z forwards, and the front of a glTF model is +Z.
    node.rotation.y = MathUtils.degToRad(yawDegrees + 180);
    return node;
  });
}

function grouped(name: string, nodes: Object3D[], lift = 0): Group {
  const group = Object.assign(new Group(), { name });
  for (const node of nodes) {
    node.position.y += lift;
    group.add(node);
  }
  return group;
}

export async function write(order: Order): Promise<SavedFile> {
  const { migung, floor } = order;
  const model = jobs.mesh(migung, floor.source);
  // Placements count from the top floor's ground, and the file from this one's.
  const lift = -model.origin.y * METRES.y;
  const scene = new Scene().add(
    grouped("surfaces", surfacesOf(floor, model)),
    grouped("doors", doorsOf(floor, model), lift),
    grouped("markers", markersOf(floor, model), lift),
  );
  const bytes = (await new GLTFExporter().parseAsync(scene, { binary: true })) as ArrayBuffer;
  return {
    name: `${floorFileStem(order)}.glb`,
    content: new Blob([bytes], { type: "model/gltf-binary" }),
  };
}
