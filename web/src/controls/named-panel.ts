// Prefabs, spawn rules, flows, pieces or terrain: choose one by its name, and edit its keys.
import type { OptionInfo } from "migung";
import { byId, element } from "../dom";
import { readChart } from "../editors/flow/chart";
import type { Desk } from "../recipe/desk";
import type { Draft } from "../recipe/draft";
import { ControlList, type Entry } from "./control-list";
import { type Group, NameChooser } from "./name-chooser";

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

/** What says how to read a drawing belongs right under it. */
function isOfDrawing({ key }: OptionInfo): boolean {
  return /\.(map|walled|LETTER)$/.test(key);
}

export class NamedPanel {
  /** A line under the drawing, for the page to write in. */
  readonly note = element("p", { className: "note" });
  /** Where the text of a flow or a piece is, for the flow editor to place. */
  readonly flowTexts = element("div");
  private readonly chooser: NameChooser;
  private readonly controls: ControlList;
  private readonly patterns: OptionInfo[];

  /** `turned` hears that another name was chosen. */
  constructor(
    group: Group,
    private readonly desk: Desk,
    turned: () => void,
  ) {
    this.patterns = desk.migung.patterns
      .filter(({ key }) => key.startsWith(`${group.key}.`))
      .sort((a, b) => Number(isOfDrawing(b)) - Number(isOfDrawing(a)));
    this.chooser = new NameChooser(group, desk, () => {
      this.show(desk.choice.draft);
      turned();
    });
    this.controls = new ControlList(desk, {
      flowTexts: this.flowTexts,
      adorn: ({ row }, { type }) => type === "drawing" && row.append(this.note),
    });
    byId(`${group.panel ?? group.key}-panel`).append(this.chooser.box, this.controls.box);
  }

  /** The one being edited, or "" if the recipe has none. */
  get name(): string {
    return this.chooser.name;
  }

  show(draft: Draft): void {
    this.chooser.show(draft);
    this.controls.show(this.name ? this.patterns.flatMap((each) => this.entriesOf(each)) : []);
  }

  /** Turns to a name, unless another has been chosen. */
  suggest(name: string): void {
    if (this.chooser.suggest(name)) this.show(this.desk.choice.draft);
  }

  /** A pattern that ends in LETTER or ID stands for each that is drawn or written, or has a value. */
  private entriesOf(option: OptionInfo): Entry[] {
    const key = this.chooser.prefix + option.key.split(".").slice(2).join(".");
    const blank = /\.(LETTER|ID)$/.exec(option.key)?.[1];
    if (!blank) return [[key, option]];
    const stem = key.slice(0, -blank.length);
    const text = this.desk.textOf(`${this.chooser.prefix}map`);
    const used =
      blank === "ID"
        ? readChart(text).rooms.map(({ id }) => id)
        : [...(text.match(/[a-z]/gi) ?? [])].sort();
    const { choice, work } = this.desk;
    const set = choice.draft.recipe.entries().map(([each]) => each);
    const held = [...set, ...work.wrong.map((typed) => typed.key)];
    const keys = [
      ...used.map((end) => stem + end),
      ...held.filter((each) => each.startsWith(stem)),
    ];
    return [...new Set(keys)].map((each) => [each, option]);
  }
}
