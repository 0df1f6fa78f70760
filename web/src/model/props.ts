// Doors and markers, which the mesh leaves to the game.
import type { Placement } from "migung";
import {
  BoxGeometry,
  type BufferGeometry,
  Color,
  ConeGeometry,
  InstancedMesh,
  MathUtils,
  Matrix4,
  MeshLambertMaterial,
  type Object3D,
  Sprite,
  SpriteMaterial,
  Vector3,
} from "three";
import { doorColor, drawLockName, drawMarker, drawSecretSign, isEnd } from "../draw/contents";
import { lockOf } from "../draw/locks";
import { Painter } from "../draw/painter";
import { lookOf } from "../draw/symbols";
import { theme } from "../draw/theme";
import { type Door, type Floor, MODEL_SIZES, tileAt } from "../level";
import { doorTraits } from "../traits";
import { drawnTexture } from "./materials";

const DOOR_HEIGHT = 1.1;
const DOOR_DEPTH = 0.3;
/** A sprite is this many tiles wide, to hold a badge's halo. */
const SPRITE_TILES = 2.5;
const SPRITE_PIXELS = 160;
const MOST_SPRITES = 2000;

interface Placed {
  door: Door;
  placement: Placement;
}

function matrixOf({ position, scale, yawDegrees }: Placement): Matrix4 {
  return new Matrix4()
    .makeRotationY(MathUtils.degToRad(yawDegrees))
    .scale(new Vector3().copy(scale))
    .setPosition(position.x, position.y, position.z);
}

function makeLeaves(
  shape: BufferGeometry,
  doors: Placed[],
  colorOf: (door: Door) => string,
): Object3D {
  const leaves = new InstancedMesh(shape, new MeshLambertMaterial(), doors.length);
  doors.forEach(({ door, placement }, instance) => {
    leaves.setMatrixAt(instance, matrixOf(placement));
    leaves.setColorAt(instance, new Color(colorOf(door)));
  });
  return leaves;
}

function placedDoors({ doors }: Floor, placements: Placement[], hidden: boolean): Placed[] {
  return doors
    .map((door, index) => ({ door, placement: placements[index] }))
    .filter(({ door }) => doorTraits(door).hasLeaf && doorTraits(door).hidden === hidden);
}

/** A secret door is a block that makes its wall whole. An arrow hangs over a one-way door. */
export function makeDoors(floor: Floor, placements: Placement[]): Object3D[] {
  const leaf = new BoxGeometry(1, DOOR_HEIGHT, DOOR_DEPTH).translate(0, DOOR_HEIGHT / 2, 0);
  const block = new BoxGeometry(1, MODEL_SIZES.wallHeight, 1).translate(
    0,
    MODEL_SIZES.wallHeight / 2,
    0,
  );
  // A placement turns -Z out of the room, and a one-way door leads in.
  const arrow = new ConeGeometry(0.45, 1.5)
    .rotateX(Math.PI / 2)
    .translate(0, MODEL_SIZES.wallHeight + 0.45, 0);
  const visible = placedDoors(floor, placements, false);
  return [
    makeLeaves(leaf, visible, (door) => doorColor(lockOf(floor, door))),
    makeLeaves(
      arrow,
      visible.filter(({ door }) => doorTraits(door).oneWay),
      () => theme.oneWay,
    ),
    makeLeaves(block, placedDoors(floor, placements, true), () => theme.wallRim),
  ];
}

const spriteMaterials = new Map<string, SpriteMaterial>();

/** `draw` paints the tile at 0, 0. It is called once for each name. */
function spriteMaterial(name: string, draw: (painter: Painter) => void): SpriteMaterial {
  const drawCentred = (context: CanvasRenderingContext2D, side: number) => {
    const tile = side / SPRITE_TILES;
    const margin = (side - tile) / 2;
    draw(new Painter(context, { left: margin, top: margin, tile }));
  };
  const material =
    spriteMaterials.get(name) ??
    new SpriteMaterial({ map: drawnTexture(drawCentred, SPRITE_PIXELS), depthWrite: false });
  spriteMaterials.set(name, material);
  return material;
}

function makeSprite(material: SpriteMaterial, { position }: Placement, height: number): Sprite {
  const sprite = new Sprite(material);
  sprite.position.copy(position);
  sprite.position.y += height;
  sprite.scale.setScalar(SPRITE_TILES * 1.25);
  return sprite;
}

export function makeSecretSigns(floor: Floor, placements: Placement[]): Object3D[] {
  const doors = placedDoors(floor, placements, true);
  if (doors.length > MOST_SPRITES) return [];
  const sign = spriteMaterial("secret", (painter) => drawSecretSign(painter, { x: 0, y: 0 }));
  return doors.map(({ placement }) => makeSprite(sign, placement, MODEL_SIZES.wallHeight + 0.7));
}

export function makeMarkers(floor: Floor, placements: Placement[]): Object3D[] {
  const isCrowded = floor.markers.length > MOST_SPRITES;
  return floor.markers.flatMap((marker, index) => {
    if (isCrowded && !isEnd(marker)) return [];
    const under = tileAt(floor, marker);
    const lock = lockOf(floor, marker);
    const name = JSON.stringify([marker.kind, lookOf(marker.kind), lock, under]);
    const material = spriteMaterial(name, (painter) => {
      drawMarker(painter, { ...marker, x: 0, y: 0 }, under, lock);
      drawLockName(painter, { x: 0, y: 0.25 }, lock); // lower, to stay on the sprite
    });
    return [makeSprite(material, placements[index], isEnd(marker) ? 1.6 : 1)];
  });
}
