// Shows a floor in whichever of the four views is picked.
import { byId, counted, onPick } from "../dom";
import { Engine } from "../engine/engine";
import { problemOf } from "../engine/jobs";
import type { Floor } from "../level";
import type { ModelView } from "../model/model-view";
import { floorScene } from "./floor-scene";
import { showLegend } from "./legend";
import { MapView } from "./map-view";
import { PathView } from "./path-view";
import { Player } from "./player";
import { showSteps } from "./steps-view";

type Mode = "map" | "steps" | "path" | "3d";

function showFacts({ width, height, rooms, milliseconds, hash }: Floor): void {
  const time = milliseconds < 1 ? "under 1 ms" : `${Math.round(milliseconds)} ms`;
  byId("summary").textContent =
    `${width} × ${height} · ${counted(rooms.length, "room")} · made in ${time} ·`;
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
  private mode: Mode = "map";
  private ringedPrefab?: string;
  /** A worker of its own, so that a search or a mesh never displaces a new dungeon. */
  private readonly engine = new Engine();
  private readonly map = new MapView();
  private readonly player = new Player();
  private readonly path = new PathView(this.engine, this.map, this.player);
  private model?: ModelView;

  constructor() {
    onPick<Mode>("mode", (mode) => {
      this.mode = mode;
      byId("stage").dataset.mode = mode;
      this.render(true);
    });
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

  show(floor: Floor): void {
    this.floor = floor;
    showFacts(floor);
    showFloors(floor);
    showLegend(floor);
    this.render(false);
  }

  ring(prefab: string | undefined): void {
    this.ringedPrefab = prefab;
    if (this.mode === "map") this.render(false);
  }

  private render(autoplay: boolean): void {
    const { floor, map, player } = this;
    if (!floor) return;
    player.pause();
    this.path.close();
    if (this.mode === "map") map.show(floorScene(floor, this.ringedPrefab));
    else if (this.mode === "steps") showSteps(floor, map, player, autoplay);
    else if (this.mode === "path") this.path.show(floor, autoplay);
    else void this.showModel(floor);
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
