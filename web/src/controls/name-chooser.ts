// Adds, chooses and removes the named things of one group, such as the prefabs.
import { element } from "../dom";
import type { Desk } from "../recipe/desk";
import type { Draft } from "../recipe/draft";
import { onSingleClick } from "./single-click";

export interface Group {
  /** The first part of its keys. */
  key: "prefab" | "spawn" | "flow" | "piece" | "terrain" | "tier";
  /** The tab that it is on, if it has none of its own. */
  panel?: string;
  noun: string;
  /** What a new one starts as. */
  sampleName: string;
  sample: Record<string, string>;
}

export class NameChooser {
  readonly box = element("div");
  private readonly list = element("select");
  private readonly remove = element("button", {}, "Remove");
  private readonly choosing = element("div", { className: "chooser" }, this.list, this.remove);
  private wanted = "";

  /** `chosen` hears that another name was chosen. */
  constructor(
    private readonly group: Group,
    private readonly desk: Desk,
    chosen: () => void,
  ) {
    this.list.ariaLabel = `The ${group.noun} to edit`;
    this.list.onchange = () => {
      this.wanted = this.list.value;
      chosen();
    };
    onSingleClick(this.remove, () => desk.changeRecipe((draft) => draft.without(this.prefix)));
    this.box.append(this.adder(), this.choosing);
  }

  /** The one being edited, or "" if the recipe has none. */
  get name(): string {
    return this.list.value;
  }

  /** What its keys start with. */
  get prefix(): string {
    return `${this.group.key}.${this.name}.`;
  }

  show(draft: Draft): void {
    const names = draft.namesOf(this.group.key);
    const { options } = this.list;
    if (names.length !== options.length || names.some((name, i) => name !== options[i].value))
      this.list.replaceChildren(...names.map((name) => new Option(name, name)));
    this.list.selectedIndex = Math.max(0, names.indexOf(this.wanted));
    this.choosing.hidden = names.length === 0;
  }

  /** Turns to a name, unless another of the recipe's has been chosen. Gives whether it did. */
  suggest(name: string): boolean {
    const names = [...this.list.options].map(({ value }) => value);
    if (names.includes(this.wanted) || !names.includes(name)) return false;
    this.wanted = name;
    return true;
  }

  private adder(): HTMLElement {
    const { noun, sampleName } = this.group;
    const ariaLabel = `The name of a new ${noun}`;
    const name = element("input", { type: "text", placeholder: sampleName, ariaLabel });
    const button = element("button", {}, `Add a ${noun}`);
    onSingleClick(button);
    const form = element("form", { className: "chooser" }, name, button);
    form.onsubmit = (event) => {
      event.preventDefault();
      if (this.add(name.value.trim() || sampleName)) name.value = "";
    };
    return form;
  }

  /** A name that is taken gets a number. */
  private add(stem: string): boolean {
    const { key, sample } = this.group;
    return this.desk.changeRecipe((draft) => {
      const taken = draft.namesOf(key);
      let name = stem;
      for (let number = 2; taken.includes(name); number++) name = `${stem}_${number}`;
      const added = Object.entries(sample).reduce(
        (made, [part, value]) => made.with(`${key}.${name}.${part}`, value),
        draft,
      );
      this.wanted = name;
      return added;
    });
  }
}
