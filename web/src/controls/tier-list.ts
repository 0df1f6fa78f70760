// The recipe's tiers, which overrule the controls above on their floors.
import { byId, element } from "../dom";
import type { Draft } from "../recipe/draft";

export class TierList {
  private readonly box = element("fieldset", { id: "tiers" });

  constructor(private readonly remove: (prefix: string) => void) {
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
    button.onclick = () => this.remove(prefix);
    return element("div", { className: "chooser" }, text, button);
  }
}
