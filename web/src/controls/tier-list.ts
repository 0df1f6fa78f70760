// The recipe's tiers, which overrule the controls above on their floors.
import type { OptionInfo } from "migung";
import { byId, element } from "../dom";
import type { Desk } from "../recipe/desk";
import type { Draft } from "../recipe/draft";
import type { Control } from "./control";
import { ControlList, type Entry } from "./control-list";
import { type Group, NameChooser } from "./name-chooser";
import { onSingleClick } from "./single-click";

const PATTERN = "tier.NAME.";
/** The one key that every tier has. */
const FLOORS = "floors";
const tiers: Group = { key: "tier", noun: "tier", sampleName: "deep", sample: { [FLOORS]: "2.." } };

const plainKeyOf = ({ key }: OptionInfo) => key.slice(PATTERN.length);

export class TierList {
  private readonly chooser: NameChooser;
  private readonly controls: ControlList;
  private readonly patterns: OptionInfo[];
  private readonly unset = element("select", { ariaLabel: "A key for the tier" });
  private readonly adder = element("div", { className: "chooser" }, this.unset);

  constructor(private readonly desk: Desk) {
    this.patterns = desk.migung.patterns.filter(({ key }) => key.startsWith(PATTERN));
    this.chooser = new NameChooser(tiers, desk, () => this.show(desk.choice.draft));
    this.controls = new ControlList(desk, { adorn: (...made) => this.addRemover(...made) });
    this.unset.append(...this.patterns.map((option) => new Option(plainKeyOf(option))));
    const add = element("button", {}, "Add the key");
    onSingleClick(add, () => this.addKey(this.unset.value));
    this.adder.append(add);
    const about = element("p", { className: "note" }, "A tier gives some floors other values.");
    const parts = [about, this.chooser.box, this.controls.box, this.adder];
    byId("layout-panel").append(
      element("fieldset", { id: "tiers" }, element("legend", {}, "tiers"), ...parts),
    );
  }

  show(draft: Draft): void {
    this.chooser.show(draft);
    const { name, prefix } = this.chooser;
    const all = this.patterns.map((option): Entry => [prefix + plainKeyOf(option), option]);
    const isSet = all.map(([key]) => name !== "" && draft.recipe.get(key) !== undefined);
    this.controls.show(all.filter((_, index) => isSet[index]));
    isSet.forEach((each, index) => (this.unset.options[index].disabled = each));
    if (isSet[this.unset.selectedIndex]) this.unset.selectedIndex = isSet.indexOf(false);
    this.adder.hidden = name === "" || !isSet.includes(false);
  }

  /** It starts at the value that the other floors have. */
  private addKey(plainKey: string): void {
    const key = this.chooser.prefix + plainKey;
    this.desk.changeRecipe((draft) => draft.with(key, draft.recipe.get(plainKey) ?? ""));
  }

  private addRemover({ key, row }: Control, option: OptionInfo): void {
    if (plainKeyOf(option) === FLOORS) return;
    const button = element("button", { className: "unset", ariaLabel: `Remove ${key}` }, "×");
    onSingleClick(button, () => {
      this.desk.changeRecipe((draft) => draft.withoutKey(key));
      this.unset.focus({ preventScroll: true });
    });
    row.append(button);
  }
}
