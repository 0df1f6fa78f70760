// Doors and markers, which the mesh leaves to the game.
import {
  BoxGeometry,
  Color,
  InstancedMesh,
  Matrix4,
  MeshLambertMaterial,
  type Object3D,
  Sprite,
  SpriteMaterial,
} from "three";
import { doorColor, drawMarker, isEnd, isUpright } from "../draw/contents";
import { Painter } from "../draw/painter";
import { type Floor, type Marker, tileAt } from "../level";
import { drawnTexture } from "./materials";

const DOOR_HEIGHT = 1.1;
const DOOR_DEPTH = 0.3;
/** A sprite is this many tiles wide, to hold a badge's halo. */
const SPRITE_TILES = 2.5;
const SPRITE_PIXELS = 160;
const MOST_SPRITES = 2000;

export function makeDoors({ doors }: Floor): Object3D {
  const shut = doors.filter(({ kind }) => kind !== "arch");
  const leaves = new InstancedMesh(new BoxGeometry(), new MeshLambertMaterial(), shut.length);
  shut.forEach((door, index) => {
    const [across, along] = isUpright(door) ? [DOOR_DEPTH, door.h] : [door.w, DOOR_DEPTH];
    const matrix = new Matrix4().makeScale(across, DOOR_HEIGHT, along);
    leaves.setMatrixAt(
      index,
      matrix.setPosition(door.x + door.w / 2, DOOR_HEIGHT / 2, door.y + door.h / 2),
    );
    leaves.setColorAt(index, new Color(doorColor(door)));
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

export function makeMarkers(floor: Floor): Object3D[] {
  const markers = floor.markers.length > MOST_SPRITES ? floor.markers.filter(isEnd) : floor.markers;
  return markers.map((marker) => {
    const sprite = new Sprite(spriteMaterial(marker, tileAt(floor, marker)));
    sprite.position.set(marker.x + 0.5, isEnd(marker) ? 1.6 : 1, marker.y + 0.5);
    sprite.scale.setScalar(SPRITE_TILES * 1.25);
    return sprite;
  });
}
