// Joins the controls, the address, the generator and the views.
import { load, type Migung } from "migung";
import { setUpSharing } from "./controls/share";
import { showProblem, Sidebar } from "./controls/sidebar";
import { byId } from "./dom";
import { Engine } from "./engine/engine";
import { type Problem, problemOf } from "./engine/jobs";
import { type Choice, linkTo, readFragment } from "./recipe/address";
import { Stage } from "./views/stage";

const FIRST_DUNGEON = "#preset=temple&seed=7";
/** Browsers refuse to rewrite the address as often as a slider moves. */
const ADDRESS_DELAY_MS = 250;

class Playground {
  private readonly stage = new Stage();
  private readonly floors = byId<HTMLSelectElement>("floor");
  private readonly sidebar: Sidebar;
  private addressTimer?: number;
  private requests = 0;

  constructor(
    private readonly migung: Migung,
    private readonly engine: Engine,
  ) {
    this.sidebar = new Sidebar(migung, readFragment(migung, FIRST_DUNGEON), {
      chosen: (choice) => this.choose(choice),
      turned: () => this.showEditedPrefab(),
    });
    setUpSharing(
      () => this.sidebar.choice,
      () => this.stage.floor,
    );
    this.floors.onchange = () => void this.changeFloor();
    addEventListener("hashchange", () => this.followAddress());
  }

  /** A link that cannot be read leaves the recipe as it was, and says why. */
  followAddress(): void {
    clearTimeout(this.addressTimer);
    // A field in use would otherwise keep its old text.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    let { choice } = this.sidebar;
    let notice: Problem | undefined;
    try {
      choice = readFragment(this.migung, location.hash || FIRST_DUNGEON);
    } catch (error) {
      notice = { message: `This link cannot be read. ${problemOf(error).message}`, key: null };
    }
    this.sidebar.show(choice);
    void this.generate(choice, notice);
  }

  private choose(choice: Choice): void {
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(
      () => history.replaceState(null, "", linkTo(choice)),
      ADDRESS_DELAY_MS,
    );
    byId("shared").textContent = "";
    void this.generate(choice);
  }

  /** A recipe that does not fit leaves the last map in view. */
  private async generate({ draft, seed }: Choice, notice?: Problem): Promise<void> {
    showProblem(notice);
    const problem = await this.showFloor(draft.recipe.code, String(seed));
    if (problem) showProblem(problem);
  }

  private async changeFloor(): Promise<void> {
    const source = this.stage.floor?.source;
    const problem = source && (await this.showFloor(source.code, source.seed));
    if (problem) showProblem(problem);
  }

  /** Returns the problem only if no newer request has made it stale. */
  private async showFloor(code: string, seed: string): Promise<Problem | undefined> {
    const request = ++this.requests;
    byId("stage").ariaBusy = "true";
    const reply = await this.engine.run("floor", {
      code,
      seed,
      floor: Math.max(0, this.floors.selectedIndex),
    });
    if (reply && "result" in reply) {
      this.stage.show(reply.result);
      this.showEditedPrefab();
    }
    if (request !== this.requests) return undefined;
    byId("stage").ariaBusy = "false";
    return reply && "problem" in reply ? reply.problem : undefined;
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
