// The controls of a set of keys that may change, with the rare ones folded away.
import type { OptionInfo } from "migung";
import { element } from "../dom";
import { withEditor } from "../editors/text-editor";
import type { Desk } from "../recipe/desk";
import { type Control, makeControl } from "./control";
import { Fold, isRare } from "./fold";

/** The key is the option's own, or its pattern with the names filled in. */
export type Entry = [key: string, option: OptionInfo];

export interface Arrangement {
  /** Where a flow's text goes, if not among the rest. */
  flowTexts?: HTMLElement;
  /** Hears of each new control. */
  adorn?(control: Control, option: OptionInfo): void;
}

export class ControlList {
  private readonly rows = element("div");
  readonly box = element("div", {}, this.rows);
  private readonly fold: Fold;
  private controls = new Map<string, Control>();

  constructor(
    private readonly desk: Desk,
    private readonly arrangement: Arrangement = {},
  ) {
    this.fold = new Fold(desk);
    this.box.append(this.fold.box);
  }

  /** Controls that stay are not moved, so that the one in use keeps its focus and its caret. */
  show(entries: Entry[]): void {
    const before = this.controls;
    const lastRows = new Map<HTMLElement, HTMLElement>();
    this.controls = new Map();
    for (const [key, option] of entries) {
      const home = this.homeOf(option);
      const control = before.get(key) ?? this.make(key, option);
      if (!before.has(key)) home.insertBefore(control.row, nextPlace(home, lastRows.get(home)));
      lastRows.set(home, control.row);
      this.controls.set(key, control);
    }
    for (const [key, { row }] of before) if (!this.controls.has(key)) row.remove();
    const controls = [...this.controls.values()];
    this.fold.show(controls.filter(({ row }) => this.fold.rows.contains(row)));
    for (const control of controls) control.show();
  }

  private homeOf(option: OptionInfo): HTMLElement {
    if (option.type === "flow") return this.arrangement.flowTexts ?? this.rows;
    return isRare(option) ? this.fold.rows : this.rows;
  }

  private make(key: string, option: OptionInfo): Control {
    const control = withEditor(makeControl(option, key, this.desk), option, this.desk);
    this.arrangement.adorn?.(control, option);
    return control;
  }
}

function nextPlace(home: HTMLElement, lastRow: HTMLElement | undefined): Node | null {
  return lastRow ? lastRow.nextSibling : home.firstChild;
}
