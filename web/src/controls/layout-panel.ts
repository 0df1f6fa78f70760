// The keys that every recipe has, in the option table's groups.
import { byId, element } from "../dom";
import type { Desk } from "../recipe/desk";
import { type Control, makeControl } from "./control";

const groupOf = (key: string) => (key.includes(".") ? key.split(".")[0] : "recipe");

export class LayoutPanel {
  private readonly controls: Control[];

  constructor(desk: Desk) {
    const { options } = desk.migung;
    this.controls = options.map((option) => makeControl(option, option.key, desk));
    for (const group of new Set(options.map(({ key }) => groupOf(key)))) {
      const rows = this.controls.filter(({ key }) => groupOf(key) === group).map(({ row }) => row);
      byId("layout-panel").append(element("fieldset", {}, element("legend", {}, group), ...rows));
    }
  }

  show(): void {
    for (const { show } of this.controls) show();
  }
}
