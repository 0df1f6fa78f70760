// Replays how a floor was made: cut by cut, then rooms, corridors and walls.
import { byId, element } from "../dom";
import { drawContents } from "../draw/contents";
import type { Painter } from "../draw/painter";
import { drawCuts, drawLeaves, drawNewestCut, drawRing } from "../draw/partition";
import type { Floor } from "../level";
import { Construction } from "./construction";
import { shapeLabel } from "./labels";
import type { MapView } from "./map-view";
import type { Player } from "./player";

const SECONDS_PER_STEP = 0.2;
const LONGEST_SECONDS = 14;

function describeCut({ partition: nodes }: Floor, cut: number): string {
  const [first, second] = [nodes[2 * cut - 1], nodes[2 * cut]];
  return `leaves of ${first.w} × ${first.h} and ${second.w} × ${second.h}`;
}

function describeRoom({ rooms }: Floor, room: number): string {
  const { prefab, shape, w, h } = rooms[room - 1];
  if (prefab !== null) return `the prefab ${prefab}`;
  return `a ${shapeLabel(shape) ?? "plain room"} of ${w} × ${h}`;
}

function describePassage({ passages, doors }: Floor, passage: number): string {
  return doors[passages[passage - 1].doors[0]].otherRoom === null
    ? "joins rooms, doorway to doorway"
    : "is a door in a wall that two rooms share";
}

function captionOf(construction: Construction, step: number): string {
  if (step === 0) return "The whole map is one leaf.";
  const { name, after, last } = construction.stageAt(step);
  const count = `${step - after} of ${last - after}`;
  switch (name) {
    case "Cuts":
      return `Cut ${count} makes ${describeCut(construction.floor, step)}.`;
    case "Rooms":
      return `Room ${count} is ${describeRoom(construction.floor, step - after)}, in a leaf of its own.`;
    case "Corridors":
      return `Corridor ${count} ${describePassage(construction.floor, step - after)}.`;
    case "Walls":
      return "Walls close round every open tile.";
    case "Terrain":
      return "Terrain gives tiles their kind, and their cost of walking.";
    case "Contents":
      return "Doors, locks, keys and markers finish the floor.";
  }
}

function drawStep(painter: Painter, construction: Construction, step: number): void {
  const { floor, stages } = construction;
  const { name, after } = construction.stageAt(step);
  if (name === "Contents") return drawContents(painter, floor);
  const cuts = Math.min(step, stages[0].last);
  if (name === "Cuts") drawLeaves(painter, floor.partition, cuts);
  if (name !== "Walls" && name !== "Terrain") drawCuts(painter, floor.partition, cuts);
  if (name === "Cuts" && step > 0) drawNewestCut(painter, floor.partition, step);
  if (name === "Rooms") drawRing(painter, floor.rooms[step - after - 1]);
}

export function showSteps(floor: Floor, map: MapView, player: Player, autoplay: boolean): void {
  const construction = new Construction(floor);
  const stages = construction.stages.filter(({ after, last }) => last > after);
  const buttons = stages.map(({ name, last }) =>
    element("button", { onclick: () => player.goTo(last) }, name),
  );
  byId("stages").replaceChildren(...buttons);

  function show(step: number): void {
    const current = stages.indexOf(construction.stageAt(step));
    buttons.forEach((button, index) => (button.ariaCurrent = String(index === current)));
    byId("caption").textContent = captionOf(construction, step);
    map.show({
      map: construction.mapAt(step),
      drawOver: (painter) => drawStep(painter, construction, step),
    });
  }

  const { last } = construction;
  player.load(
    { last, seconds: Math.min(last * SECONDS_PER_STEP, LONGEST_SECONDS), show },
    autoplay,
  );
}
