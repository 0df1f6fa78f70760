// Hides the rare keys of a group behind one line that names them.
import type { OptionInfo } from "migung";
import { element } from "../dom";
import type { Desk } from "../recipe/desk";
import type { Control } from "./control";

/** By group, the keys that are always in view. A key that is new to the table is folded. */
const commonKeys: Record<string, string[] | undefined> = {
  title: [""],
  map: ["width", "height", "layout"],
  split: ["min_width", "min_height"],
  rooms: ["count", "prefab_share"],
  shapes: ["rectangle", "round", "cave"],
  corridors: ["width", "loops", "winding"],
  doors: ["arch_share", "secret_share"],
  floors: ["count"],
  locks: ["count"],
  prefab: ["map", "markers.LETTER", "legend.LETTER", "walled", "weight", "min", "role"],
  spawn: ["count", "per_room", "place", "roles"],
  terrain: ["cost", "color", "place", "size", "count"],
  flow: ["map", "floors"],
  piece: ["map", "group"],
};

export function isRare({ key }: OptionInfo): boolean {
  const [group, ...rest] = key.replace(/\.(NAME|KIND)\./, ".").split(".");
  return group !== "tier" && !commonKeys[group]?.includes(rest.join("."));
}

export class Fold {
  readonly rows = element("div");
  private readonly summary = element("summary");
  readonly box = element("details", { className: "fold" }, this.summary, this.rows);
  private faulty?: string;

  constructor(private readonly desk: Desk) {}

  /** A new problem opens it, once, so that it can still be shut. */
  show(controls: Control[]): void {
    const captions = controls.map(({ row }) => row.querySelector("label")?.textContent);
    const text = `More: ${captions.join(", ")}`;
    if (this.summary.textContent !== text) this.summary.textContent = text;
    this.box.hidden = controls.length === 0;
    const faults = controls.flatMap(({ key }) => this.desk.problemAt(key)?.message ?? []);
    const faulty = faults.join("\n");
    if (faulty && faulty !== this.faulty) this.box.open = true;
    this.faulty = faulty;
  }
}
