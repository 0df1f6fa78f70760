// A material for each surface of the mesh. Textures are drawn here, and repeat once a tile.
import type { Surface, TerrainKind } from "migung";
import {
  CanvasTexture,
  type Material,
  MeshLambertMaterial,
  RepeatWrapping,
  SRGBColorSpace,
} from "three";
import { contextOf, element } from "../dom";
import { scatter } from "../draw/shapes";
import { theme } from "../draw/theme";

const SIDE = 64;
const JOINT = 2;

export function drawnTexture(
  draw: (context: CanvasRenderingContext2D, side: number) => void,
  side = SIDE,
): CanvasTexture {
  const canvas = element("canvas", { width: side, height: side });
  draw(contextOf(canvas), side);
  return Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
}

/** Stones in courses, each course shifted by half a stone. */
function masonry(color: string, joint: string, courses: number): Material {
  const map = drawnTexture((context) => {
    context.fillStyle = color;
    context.fillRect(0, 0, SIDE, SIDE);
    context.fillStyle = joint;
    const height = SIDE / courses;
    for (let course = 0; course < courses; course++) {
      context.fillRect(0, course * height, SIDE, JOINT);
      context.fillRect(((course % 2) * SIDE) / 2, course * height, JOINT, height);
    }
  });
  map.wrapS = map.wrapT = RepeatWrapping;
  return new MeshLambertMaterial({ map });
}

/** Stone with no joints: blotches, in a pattern that is the same every time. */
function mottled(color: string): Material {
  const map = drawnTexture((context) => {
    context.fillStyle = color;
    context.fillRect(0, 0, SIDE, SIDE);
    for (let blotch = 0; blotch < 24; blotch++) {
      const [x, y, size] = [0, 1, 2].map((part) => scatter(blotch, part));
      context.fillStyle = blotch % 2 ? "#00000012" : "#ffffff0c";
      context.fillRect(x % SIDE, y % SIDE, 4 + (size % 14), 4 + ((size >> 4) % 10));
    }
  });
  map.wrapS = map.wrapT = RepeatWrapping;
  return new MeshLambertMaterial({ map });
}

const terrainMaterials = new Map<string, Material>();

export function terrainMaterial({ color }: TerrainKind): Material {
  const material = terrainMaterials.get(color) ?? mottled(color);
  terrainMaterials.set(color, material);
  return material;
}

export type Materials = Record<Surface | "corridor" | "cave" | "crag", Material>;

export function makeMaterials(): Materials {
  const wall = masonry(theme.wallRim, theme.wallJoint, 2);
  return {
    floor: masonry(theme.room, "#5c452250", 1),
    corridor: masonry(theme.corridor, "#5c452250", 1),
    cave: mottled(theme.cave),
    crag: mottled("#766d6b"),
    wall,
    ceiling: wall,
    outside: masonry("#66738f", theme.wallJoint, 2),
    "wall-top": masonry("#7482a0", theme.wallJoint, 1),
    water: new MeshLambertMaterial({ color: theme.water, emissive: "#0b2c44" }),
    stairs: new MeshLambertMaterial({ color: theme.corridor }),
  };
}
