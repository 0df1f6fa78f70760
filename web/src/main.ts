// Joins the controls, the address, the generator and the views.
import { load, type Migung } from "migung";
import { setUpSharing } from "./controls/share";
import { showProblem, Sidebar } from "./controls/sidebar";
import { byId } from "./dom";
import { Engine } from "./engine/engine";
import { type Problem, problemOf } from "./engine/jobs";
import type { Source } from "./level";
import { type Choice, linkTo, readFragment } from "./recipe/address";
import { takeTraitsFrom } from "./traits";
import { Stage } from "./views/stage";

const FIRST_DUNGEON = "#preset=ruin&seed=7";
/** Browsers refuse to rewrite the address as often as a slider moves. */
const ADDRESS_DELAY_MS = 250;

class Playground {
  private readonly stage = new Stage();
  private readonly floors = byId<HTMLSelectElement>("floor");
  private readonly sidebar: Sidebar;
  private addressTimer?: number;
  private requests = 0;
  /** Why the last edit or link was not taken. */
  private refusal?: Problem;

  constructor(
    private readonly migung: Migung,
    private readonly engine: Engine,
  ) {
    takeTraitsFrom(migung);
    this.sidebar = new Sidebar(migung, readFragment(migung, FIRST_DUNGEON), {
      chosen: (choice) => this.choose(choice),
      refused: (problem) => showProblem((this.refusal = problem)),
      turned: () => this.showEditedPrefab(),
    });
    setUpSharing(
      () => this.sidebar.choice,
      () => this.stage.floor,
    );
    this.floors.onchange = () => void this.generate();
    addEventListener("hashchange", () => this.followAddress());
  }

  /** A link that cannot be read leaves the recipe as it was, and says why. */
  followAddress(): void {
    clearTimeout(this.addressTimer);
    // A field in use would otherwise keep its old text.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    let { choice } = this.sidebar;
    this.refusal = undefined;
    try {
      choice = readFragment(this.migung, location.hash || FIRST_DUNGEON);
    } catch (error) {
      this.refusal = {
        message: `This link cannot be read. ${problemOf(error).message}`,
        key: null,
      };
    }
    this.sidebar.show(choice);
    void this.generate();
  }

  private choose(choice: Choice): void {
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(
      () => history.replaceState(null, "", linkTo(choice)),
      ADDRESS_DELAY_MS,
    );
    byId("shared").textContent = "";
    this.refusal = undefined;
    void this.generate();
  }

  /** A recipe that does not fit leaves the last dungeon in view, whose floors can still be picked. */
  private async generate(): Promise<void> {
    const { draft, seed } = this.sidebar.choice;
    const floor = Math.max(0, this.floors.selectedIndex);
    const request = ++this.requests;
    byId("stage").ariaBusy = "true";
    const problem = await this.showFloor({ code: draft.recipe.code, seed: String(seed), floor });
    if (request !== this.requests) return;
    showProblem(this.refusal ?? problem);
    const kept = this.stage.floor?.source;
    if (problem && kept && kept.floor !== floor) await this.showFloor({ ...kept, floor });
    if (request === this.requests) byId("stage").ariaBusy = "false";
  }

  private async showFloor(source: Source): Promise<Problem | undefined> {
    const reply = await this.engine.run("floor", source);
    if (!reply || "problem" in reply) return reply?.problem;
    this.stage.show(reply.result);
    this.showEditedPrefab();
    return undefined;
  }

  private showEditedPrefab(): void {
    this.stage.ring(this.sidebar.editedPrefab);
    if (this.stage.floor) this.sidebar.showPlacements(this.stage.floor);
  }
}

try {
  // The worker starts while the page's own copy of the core loads.
  const engine = new Engine();
  new Playground(await load(), engine).followAddress();
} catch (error) {
  showProblem({
    message: `The playground could not start: ${problemOf(error).message}`,
    key: null,
  });
}
