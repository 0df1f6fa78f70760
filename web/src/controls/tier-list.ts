// The recipe's tiers, which overrule the controls above on their floors.
import { byId, element } from "../dom";
import type { Desk } from "../recipe/desk";
import type { Draft } from "../recipe/draft";
import { onSingleClick } from "./single-click";

export class TierList {
  private readonly box = element("fieldset", { id: "tiers" });

  constructor(private readonly desk: Desk) {
    byId("layout-panel").append(this.box);
  }

  show(draft: Draft): void {
    const rows = draft.namesOf("tier").map((name) => this.rowOf(draft, name));
    this.box.replaceChildren(element("legend", {}, "tiers"), ...rows);
    this.box.hidden = rows.length === 0;
  }

  private rowOf({ recipe }: Draft, name: string): HTMLElement {
    const prefix = `tier.${name}.`;
    const values = recipe
      .entries()
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, value]) => `${key.slice(prefix.length)} ${value}`);
    const text = element(
      "p",
      { className: "note" },
      element("b", {}, name),
      `: ${values.join(" · ")}`,
    );
    const button = element("button", { ariaLabel: `Remove the tier ${name}` }, "Remove");
    onSingleClick(button, () => this.desk.changeRecipe((draft) => draft.without(prefix)));
    return element("div", { className: "chooser" }, text, button);
  }
}
