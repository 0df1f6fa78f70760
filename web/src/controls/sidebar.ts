// The controls, which show the desk and edit it.
import { byId, onPick } from "../dom";
import { FlowEditor } from "../editors/flow/flow-editor";
import type { Desk } from "../recipe/desk";
import { Draft } from "../recipe/draft";
import type { Stage } from "../views/stage";
import { LayoutPanel } from "./layout-panel";
import { flows, NamedPanel, pieces, prefabs, spawns, terrain } from "./named-panel";
import { setUpOpening } from "./open";
import { placementsOf } from "./placements";
import { setUpPresets, showPreset } from "./presets";
import { showProblems, Warnings } from "./problems";
import { setUpSeed } from "./seed";
import { TierList } from "./tier-list";
import { setUpUndo } from "./undo";

export class Sidebar {
  private readonly prefabs: NamedPanel;
  private readonly panels: { show(draft: Draft): void }[];
  private ringed?: string;

  constructor(
    private readonly desk: Desk,
    private readonly stage: Stage,
  ) {
    const turned = () => this.showEditedPrefab();
    this.prefabs = new NamedPanel(prefabs, desk, turned);
    this.prefabs.note.id = "placed";
    const flow = new NamedPanel(flows, desk, () => flowEditor.turnTo("flow"));
    const piece = new NamedPanel(pieces, desk, () => flowEditor.turnTo("piece"));
    const flowEditor: FlowEditor = new FlowEditor(desk, stage, { flow, piece });
    this.panels = [
      new LayoutPanel(desk),
      new TierList(desk),
      this.prefabs,
      new NamedPanel(terrain, desk, turned),
      new NamedPanel(spawns, desk, turned),
      flow,
      piece,
      flowEditor,
      new Warnings(),
    ];
    setUpPresets(desk.migung, (preset) => {
      desk.replace({ ...desk.choice, draft: Draft.fromCode(desk.migung, `preset=${preset}`) });
    });
    setUpSeed(desk);
    setUpUndo(desk);
    setUpOpening(desk);
    onPick("panel", (picked) => {
      for (const panel of byId("layout-panel").parentElement!.children)
        panel.toggleAttribute("hidden", panel.id !== `${picked}-panel`);
      turned();
      flowEditor.show();
    });
    desk.subscribe(() => this.show());
  }

  private show(): void {
    const { choice, problems } = this.desk;
    showPreset(choice.draft.preset);
    for (const panel of this.panels) panel.show(choice.draft);
    showProblems(problems.map(({ message }) => message));
    this.showEditedPrefab();
  }

  private showEditedPrefab(): void {
    const { level } = this.desk;
    if (level) this.prefabs.note.textContent = placementsOf(this.prefabs.name, level);
    const edited = byId("prefab-panel").hidden ? undefined : this.prefabs.name;
    if (edited !== this.ringed) this.stage.ring((this.ringed = edited));
  }
}
