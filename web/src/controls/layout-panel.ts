// The keys that every recipe has, in the option table's groups.
import { byId, element } from "../dom";
import type { Desk } from "../recipe/desk";
import { ControlList, type Entry } from "./control-list";

const groupOf = (key: string) => (key.includes(".") ? key.split(".")[0] : "recipe");

export class LayoutPanel {
  private readonly groups: { list: ControlList; entries: Entry[] }[] = [];

  constructor(desk: Desk) {
    const all = desk.migung.options.map((option): Entry => [option.key, option]);
    for (const group of new Set(all.map(([key]) => groupOf(key)))) {
      const list = new ControlList(desk);
      this.groups.push({ list, entries: all.filter(([key]) => groupOf(key) === group) });
      byId("layout-panel").append(element("fieldset", {}, element("legend", {}, group), list.box));
    }
  }

  show(): void {
    for (const { list, entries } of this.groups) list.show(entries);
  }
}
