// Prefabs, spawn rules, flows, pieces or terrain: choose one by its name, and edit its keys.
import type { OptionInfo } from "migung";
import { byId, element } from "../dom";
import type { Desk } from "../recipe/desk";
import type { Draft } from "../recipe/draft";
import { type Control, makeControl } from "./control";
import { onSingleClick } from "./single-click";

export interface Group {
  /** The first part of its keys. */
  key: "prefab" | "spawn" | "flow" | "piece" | "terrain";
  /** The tab that it is on, if it has none of its own. */
  panel?: string;
  noun: string;
  /** What a new one starts as. */
  sampleName: string;
  sample: Record<string, string>;
}

export const prefabs: Group = {
  key: "prefab",
  noun: "prefab",
  sampleName: "my_room",
  sample: {
    map: [
      "__##+##__",
      "_##...##_",
      "##.~.~.##",
      "+...A...+",
      "##.~.~.##",
      "_##...##_",
      "__##+##__",
    ].join("\n"),
    "markers.A": "altar",
    min: "1",
  },
};

export const spawns: Group = {
  key: "spawn",
  noun: "spawn rule",
  sampleName: "gold",
  sample: { count: "8" },
};

export const flows: Group = {
  key: "flow",
  noun: "flow",
  sampleName: "my_flow",
  sample: {
    map: ["start --- hub ---|lock gold| exit", "hub --- vault[key gold] --> start"].join("\n"),
  },
};

export const pieces: Group = {
  key: "piece",
  panel: "flow",
  noun: "piece",
  sampleName: "my_piece",
  sample: { map: "in --- left --- out\nin --- right --- out" },
};

export const terrain: Group = {
  key: "terrain",
  noun: "terrain",
  sampleName: "grass",
  sample: { place: "patch", count: "6", cost: "2", color: "#7fa650" },
};

export class NamedPanel {
  /** A line under the drawing, for the page to write in. */
  readonly note = element("p", { className: "note" });
  private readonly chooser = element("select");
  private readonly remove = element("button", {}, "Remove");
  private readonly rows = element("div");
  private controls = new Map<string, Control>();
  private draft?: Draft;
  private wanted = "";

  constructor(
    private readonly group: Group,
    private readonly desk: Desk,
    /** Another name was chosen. */
    private readonly turned: () => void,
  ) {
    this.chooser.ariaLabel = `The ${group.noun} to edit`;
    this.chooser.onchange = () => this.choose(this.chooser.value);
    onSingleClick(this.remove, () =>
      desk.changeRecipe((draft) => draft.without(`${group.key}.${this.name}.`)),
    );
    const name = element("input", {
      type: "text",
      placeholder: group.sampleName,
      ariaLabel: `The name of a new ${group.noun}`,
    });
    const add = element("button", {}, `Add a ${group.noun}`);
    onSingleClick(add);
    const adder = element("form", { className: "chooser" }, name, add);
    adder.onsubmit = (event) => {
      event.preventDefault();
      this.add(name.value.trim() || group.sampleName);
      name.value = "";
    };
    const choosing = element("div", { className: "chooser" }, this.chooser, this.remove);
    byId(`${group.panel ?? group.key}-panel`).append(adder, choosing, this.rows);
  }

  /** The one being edited, or "" if the recipe has none. */
  get name(): string {
    return this.chooser.value;
  }

  show(draft: Draft): void {
    this.draft = draft;
    const names = draft.namesOf(this.group.key);
    this.chooser.replaceChildren(
      ...names.map((name) => new Option(name, name, false, name === this.wanted)),
    );
    this.chooser.hidden = this.remove.hidden = names.length === 0;
    this.showControls(names.length === 0 ? [] : this.keysOf(draft));
    for (const { show } of this.controls.values()) show();
  }

  private choose(name: string): void {
    this.wanted = name;
    if (this.draft) this.show(this.draft);
    this.turned();
  }

  /** A name that is taken gets a number. */
  private add(stem: string): void {
    const { key, sample } = this.group;
    this.desk.changeRecipe((draft) => {
      const taken = draft.namesOf(key);
      this.wanted = stem;
      for (let number = 2; taken.includes(this.wanted); number++) this.wanted = `${stem}_${number}`;
      return Object.entries(sample).reduce(
        (made, [part, value]) => made.with(`${key}.${this.wanted}.${part}`, value),
        draft,
      );
    });
  }

  /** Each pattern with the name filled in. A pattern with LETTER stands for each letter drawn. */
  private keysOf({ recipe }: Draft): [string, OptionInfo][] {
    const prefix = `${this.group.key}.${this.name}.`;
    const letters = [...new Set(recipe.get(`${prefix}map`)?.match(/[a-z]/gi))].sort();
    // The letters' kinds belong right under the drawing.
    const drawn = ({ key, type }: OptionInfo) =>
      Number(type === "drawing" || type === "flow" || key.includes("LETTER"));
    const patterns = [...this.desk.migung.patterns].sort((a, b) => drawn(b) - drawn(a));
    return patterns.flatMap((option) => {
      const [group, , ...rest] = option.key.split(".");
      if (group !== this.group.key) return [];
      const tail = rest.join(".");
      const tails = tail.includes("LETTER")
        ? letters.map((letter) => tail.replace("LETTER", letter))
        : [tail];
      return tails.map((each): [string, OptionInfo] => [prefix + each, option]);
    });
  }

  /** Controls that stay are not touched, so that the one in use keeps its focus and its caret. */
  private showControls(keys: [string, OptionInfo][]): void {
    const before = this.controls;
    this.controls = new Map(
      keys.map(([key, option]) => [key, before.get(key) ?? makeControl(option, key, this.desk)]),
    );
    for (const [key, { row }] of before) if (!this.controls.has(key)) row.remove();
    this.note.remove();
    [...this.controls].forEach(([key, { row }], index) => {
      if (!before.has(key)) this.rows.insertBefore(row, this.rows.children[index] ?? null);
    });
    this.rows.querySelector(".control:has(textarea)")?.after(this.note);
  }
}
