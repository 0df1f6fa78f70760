// The controls, and the recipe and seed that they stand for.
import type { Migung } from "migung";
import { byId, counted, onPick } from "../dom";
import { type Problem, problemOf } from "../engine/jobs";
import type { Floor } from "../level";
import type { Choice } from "../recipe/address";
import { Draft, parseSeed } from "../recipe/draft";
import { LayoutPanel } from "./layout-panel";
import { flows, NamedPanel, pieces, prefabs, spawns, terrain } from "./named-panel";
import { setUpPresets, showPreset } from "./presets";
import { TierList } from "./tier-list";

export interface Listener {
  chosen(choice: Choice): void;
  /** An edit was wrong in itself, and changed nothing. */
  refused(problem: Problem): void;
  /** `editedPrefab` may have changed. */
  turned(): void;
}

function randomSeed(): bigint {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}

export function showProblem(problem: Problem | undefined): void {
  for (const field of document.querySelectorAll("[aria-invalid]")) field.ariaInvalid = null;
  byId("problem").textContent = problem?.message ?? "";
  const field = problem?.key ? document.getElementById(problem.key) : null;
  if (field) field.ariaInvalid = "true";
  // The message takes space from the panel, and must not hide the control in use.
  if (problem) document.querySelector(".panels :focus")?.scrollIntoView({ block: "nearest" });
}

export class Sidebar {
  private readonly seedField = byId<HTMLInputElement>("seed");
  private readonly prefabs: NamedPanel;
  private readonly panels: { show(draft: Draft): void }[];

  constructor(
    migung: Migung,
    public choice: Choice,
    private readonly listener: Listener,
  ) {
    const change = (make: (draft: Draft) => Draft) =>
      this.change(({ draft, seed }) => ({ draft: make(draft), seed }));
    const editor = { change, refresh: listener.turned };
    this.prefabs = new NamedPanel(prefabs, migung.patterns, editor);
    this.prefabs.note.id = "placed";
    this.panels = [
      new LayoutPanel(migung.options, (key, value) => change((draft) => draft.with(key, value))),
      new TierList((prefix) => change((draft) => draft.without(prefix))),
      this.prefabs,
      new NamedPanel(terrain, migung.patterns, editor),
      new NamedPanel(spawns, migung.patterns, editor),
      new NamedPanel(flows, migung.patterns, editor),
      new NamedPanel(pieces, migung.patterns, editor),
    ];
    setUpPresets(migung, (preset) => change(() => Draft.fromCode(migung, `preset=${preset}`)));
    this.setUpSeed();
    onPick("panel", (picked) => {
      for (const panel of byId("layout-panel").parentElement!.children)
        panel.toggleAttribute("hidden", panel.id !== `${picked}-panel`);
      listener.turned();
    });
  }

  get editedPrefab(): string | undefined {
    return byId("prefab-panel").hidden ? undefined : this.prefabs.name;
  }

  show(choice: Choice): void {
    this.choice = choice;
    if (this.seedField !== document.activeElement) this.seedField.value = String(choice.seed);
    showPreset(choice.draft.preset);
    for (const panel of this.panels) panel.show(choice.draft);
  }

  showPlacements({ rooms }: Floor): void {
    const count = rooms.filter(({ prefab }) => prefab === this.prefabs.name).length;
    this.prefabs.note.textContent = count
      ? `Placed in ${counted(count, "room")} of this floor, ringed on the map.`
      : "Not on this floor. Raise min to be sure of one.";
  }

  private change(make: (choice: Choice) => Choice): void {
    try {
      this.show(make(this.choice));
      this.listener.chosen(this.choice);
    } catch (error) {
      this.listener.refused(problemOf(error));
    }
  }

  private setUpSeed(): void {
    const reseed = (make: (seed: bigint) => bigint) => () =>
      this.change(({ draft, seed }) => ({ draft, seed: BigInt.asUintN(64, make(seed)) }));
    this.seedField.oninput = reseed(() => parseSeed(this.seedField.value));
    byId("previous-seed").onclick = reseed((seed) => seed - 1n);
    byId("next-seed").onclick = reseed((seed) => seed + 1n);
    byId("random-seed").onclick = reseed(randomSeed);
  }
}
