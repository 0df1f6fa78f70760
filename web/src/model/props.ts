// Doors and markers, which the mesh leaves to the game.
import type { Placement } from "migung";
import {
  BoxGeometry,
  Color,
  InstancedMesh,
  MathUtils,
  Matrix4,
  MeshLambertMaterial,
  type Object3D,
  Sprite,
  SpriteMaterial,
  Vector3,
} from "three";
import { doorColor, drawMarker, isEnd } from "../draw/contents";
import { Painter } from "../draw/painter";
import { type Floor, type Marker, tileAt } from "../level";
import { doorTraits } from "../traits";
import { drawnTexture } from "./materials";

const DOOR_HEIGHT = 1.1;
const DOOR_DEPTH = 0.3;
/** A sprite is this many tiles wide, to hold a badge's halo. */
const SPRITE_TILES = 2.5;
const SPRITE_PIXELS = 160;
const MOST_SPRITES = 2000;

function matrixOf({ position, scale, yawDegrees }: Placement): Matrix4 {
  return new Matrix4()
    .makeRotationY(MathUtils.degToRad(yawDegrees))
    .scale(new Vector3().copy(scale))
    .setPosition(position.x, position.y, position.z);
}

export function makeDoors({ doors }: Floor, placements: Placement[]): Object3D {
  const shut = [...doors.keys()].filter((door) => doorTraits(doors[door]).hasLeaf);
  const leaf = new BoxGeometry(1, DOOR_HEIGHT, DOOR_DEPTH).translate(0, DOOR_HEIGHT / 2, 0);
  const leaves = new InstancedMesh(leaf, new MeshLambertMaterial(), shut.length);
  shut.forEach((door, instance) => {
    leaves.setMatrixAt(instance, matrixOf(placements[door]));
    leaves.setColorAt(instance, new Color(doorColor(doors[door])));
  });
  return leaves;
}

const spriteMaterials = new Map<string, SpriteMaterial>();

function spriteMaterial(marker: Marker, under: number): SpriteMaterial {
  const name = JSON.stringify([marker.kind, marker.lock, under]);
  const draw = (context: CanvasRenderingContext2D, side: number) => {
    const tile = side / SPRITE_TILES;
    const margin = (side - tile) / 2;
    drawMarker(
      new Painter(context, { left: margin, top: margin, tile }),
      { ...marker, x: 0, y: 0 },
      under,
    );
  };
  const material =
    spriteMaterials.get(name) ??
    new SpriteMaterial({ map: drawnTexture(draw, SPRITE_PIXELS), depthWrite: false });
  spriteMaterials.set(name, material);
  return material;
}

export function makeMarkers(floor: Floor, placements: Placement[]): Object3D[] {
  const isCrowded = floor.markers.length > MOST_SPRITES;
  return floor.markers.flatMap((marker, index) => {
    if (isCrowded && !isEnd(marker)) return [];
    const sprite = new Sprite(spriteMaterial(marker, tileAt(floor, marker)));
    sprite.position.copy(placements[index].position);
    sprite.position.y += isEnd(marker) ? 1.6 : 1;
    sprite.scale.setScalar(SPRITE_TILES * 1.25);
    return sprite;
  });
}
