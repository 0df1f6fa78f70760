// The keys that every recipe has, in the option table's groups.
import type { OptionInfo } from "migung";
import { byId, element } from "../dom";
import type { Draft } from "../recipe/draft";
import { type Control, type Edit, makeControl } from "./control";

const groupOf = (key: string) => (key.includes(".") ? key.split(".")[0] : "recipe");

export class LayoutPanel {
  private readonly controls: Control[];

  constructor(options: readonly OptionInfo[], edit: Edit) {
    this.controls = options.map((option) => makeControl(option, option.key, edit));
    for (const group of new Set(options.map(({ key }) => groupOf(key)))) {
      const rows = this.controls.filter(({ key }) => groupOf(key) === group).map(({ row }) => row);
      byId("layout-panel").append(element("fieldset", {}, element("legend", {}, group), ...rows));
    }
  }

  show({ recipe }: Draft): void {
    for (const { key, show } of this.controls) show(recipe.get(key) ?? "");
  }
}
