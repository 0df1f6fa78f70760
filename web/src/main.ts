// Joins the desk, the controls, the address and the views.
import { load, type Migung } from "migung";
import { showProblems } from "./controls/problems";
import { setUpSharing } from "./controls/share";
import { Sidebar } from "./controls/sidebar";
import { byId } from "./dom";
import { Engine } from "./engine/engine";
import { problemOf } from "./engine/jobs";
import { setUpKeeping } from "./keep/set-up";
import { setUpPlay } from "./play/set-up";
import { Desk } from "./recipe/desk";
import { recallAtStart, remember } from "./recipe/memory";
import { setUpSeeds } from "./seeds/set-up";
import { takeTraitsFrom } from "./traits";
import { Stage } from "./views/stage";

function setUpStage(desk: Desk): Stage {
  const stage = new Stage();
  const floors = byId<HTMLSelectElement>("floor");
  floors.onchange = () => void desk.showFloor(floors.selectedIndex);
  desk.onLevel(({ floor }) => stage.show(floor));
  desk.subscribe(() => (byId("stage").ariaBusy = String(desk.isBusy)));
  return stage;
}

function start(migung: Migung, engine: Engine): void {
  takeTraitsFrom(migung);
  const { work, floorIndex, refusal } = recallAtStart(migung);
  const desk = new Desk(migung, engine, work);
  const stage = setUpStage(desk);
  remember(desk);
  new Sidebar(desk, stage);
  setUpSharing(desk);
  setUpKeeping(desk, stage);
  setUpSeeds(desk, stage);
  setUpPlay(migung, stage);
  if (refusal) desk.refuse(refusal);
  void desk.showFloor(floorIndex);
}

try {
  // The worker starts while the page's own copy of the core loads.
  const engine = new Engine();
  start(await load(), engine);
} catch (error) {
  showProblems([`The playground could not start: ${problemOf(error).message}`]);
}
