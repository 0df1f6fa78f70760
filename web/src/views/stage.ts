// Shows a floor in whichever view is picked.
import { byId, counted, onPick } from "../dom";
import { drawRing } from "../draw/partition";
import { shareOutLooks } from "../draw/symbols";
import { Engine } from "../engine/engine";
import { problemOf } from "../engine/jobs";
import type { Floor, Point } from "../level";
import type { ModelView } from "../model/model-view";
import { AddedView } from "./added-view";
import { floorScene, type Mark } from "./floor-scene";
import { roomAt } from "./labels";
import { showLegend } from "./legend";
import { MapView } from "./map-view";
import { PathView } from "./path-view";
import { Player } from "./player";
import { showSteps } from "./steps-view";
import type { ViewEntry } from "./view";

export interface Spot {
  floor: Floor;
  tile: Point;
  /** Its index among the floor's rooms. */
  room: number | undefined;
}

function showFacts({ width, height, rooms, milliseconds, hash }: Floor): void {
  const time = milliseconds < 1 ? "under 1 ms" : `${Math.round(milliseconds)} ms`;
  byId("summary").textContent =
    `${width} × ${height} · ${counted(rooms.length, "room")} · made in ${time}`;
  byId("hash").textContent = hash;
}

function showFloors({ floorCount, firstFloor, source }: Floor): void {
  const labelOf = (index: number) => `Floor ${firstFloor + index}`;
  const floors = byId<HTMLSelectElement>("floor");
  if (floors.length !== floorCount || floors.options[0].text !== labelOf(0))
    floors.replaceChildren(
      ...Array.from({ length: floorCount }, (_, index) => new Option(labelOf(index))),
    );
  floors.selectedIndex = source.floor;
  floors.hidden = floorCount === 1 && firstFloor === 1;
}

export class Stage {
  floor?: Floor;
  mode = "map";
  /** A worker of its own, so that a search or a mesh never displaces a new dungeon. */
  private readonly engine = new Engine({ isLazy: true });
  private readonly map = new MapView();
  private readonly player = new Player();
  private readonly path = new PathView(this.engine, this.map, this.player);
  private model?: ModelView;
  private readonly added = new Map<string, AddedView>();
  private readonly marks = new Map<string, Mark>();
  private readonly floorListeners: ((floor: Floor) => void)[] = [];
  private readonly pointListeners: ((spot: Spot | undefined) => void)[] = [];
  private readonly pickListeners: ((spot: Spot) => void)[] = [];

  constructor() {
    onPick("mode", (mode) => this.open(mode));
    const inView = () => (this.mode === "3d" ? this.model : this.map);
    byId("zoom-in").onclick = () => inView()?.zoom(1);
    byId("zoom-out").onclick = () => inView()?.zoom(-1);
    byId("zoom-fit").onclick = () => inView()?.fit();
    // Following the link would replace the recipe in the address.
    byId("skip").onclick = (event) => {
      event.preventDefault();
      byId(this.mode === "3d" ? "model" : "map").focus();
    };
  }

  addView(entry: ViewEntry): void {
    this.added.set(entry.name, new AddedView(entry, this.map, this.engine));
  }

  open(mode: string): void {
    this.added.get(this.mode)?.close();
    this.mode = mode;
    for (const radio of byId("mode").querySelectorAll("input"))
      radio.checked = radio.value === mode;
    byId("stage").dataset.mode = mode;
    byId("caption").textContent = "";
    this.render(true);
  }

  show(floor: Floor): void {
    this.floor = floor;
    shareOutLooks(floor.markerKinds);
    showFacts(floor);
    showFloors(floor);
    showLegend(floor);
    this.render(false);
    for (const listener of this.floorListeners) listener(floor);
  }

  /** Sets or removes a named layer of the Map view. */
  mark(layer: string, mark: Mark | undefined): void {
    if (mark) this.marks.set(layer, mark);
    else this.marks.delete(layer);
    this.map.redrawSoon();
  }

  /** Rings each room of one prefab. */
  ring(prefab: string | undefined): void {
    this.mark("prefab", (painter, { rooms }) => {
      for (const room of rooms) if (room.prefab === prefab) drawRing(painter, room);
    });
  }

  onShow(listener: (floor: Floor) => void): void {
    this.floorListeners.push(listener);
  }

  /** Hears what is pointed at in the Map view, or that nothing is. */
  onPoint(listener: (spot: Spot | undefined) => void): void {
    this.pointListeners.push(listener);
  }

  /** Hears of a click, a tap or Enter in the Map view. */
  onPick(listener: (spot: Spot) => void): void {
    this.pickListeners.push(listener);
  }

  private render(isOpening: boolean): void {
    const { floor, map, player } = this;
    if (!floor) return;
    player.pause();
    this.path.close();
    if (this.mode === "map") this.showMap(floor);
    else if (this.mode === "steps") showSteps(floor, map, player, isOpening);
    else if (this.mode === "path") this.path.show(floor, isOpening);
    else if (this.mode === "3d") void this.showModel(floor);
    else void this.added.get(this.mode)?.show(floor);
  }

  private showMap(floor: Floor): void {
    const spotAt = (tile: Point) => ({ floor, tile, room: roomAt(floor, tile) });
    this.map.show({
      ...floorScene(floor, this.marks),
      arrowsPan: true,
      point: (tile) => this.pointListeners.forEach((listener) => listener(tile && spotAt(tile))),
      pick: (tile) => this.pickListeners.forEach((listener) => listener(spotAt(tile))),
    });
  }

  /** three.js is larger than all the rest, so it is fetched only now. */
  private async showModel(floor: Floor): Promise<void> {
    const say = (text: string) => {
      if (this.mode === "3d") byId("caption").textContent = text;
    };
    if (!this.model) say("Loading the 3D view…");
    try {
      const [{ ModelView }, reply] = await Promise.all([
        import("../model/model-view"),
        this.engine.run("mesh", floor.source),
      ]);
      if (!reply) return;
      this.model ??= new ModelView(byId("model"));
      if ("problem" in reply) {
        this.model.clear();
        return say(reply.problem.message);
      }
      this.model.show(floor, reply.result);
      const triangles = reply.result.parts.reduce(
        (sum, { indices }) => sum + indices.length / 3,
        0,
      );
      say(
        `The core's mesh of this floor has ${counted(triangles, "triangle")}. Drag to turn, and right-drag to pan.`,
      );
    } catch (error) {
      say(`The 3D view could not start: ${problemOf(error).message}`);
    }
  }
}
