// What a view that is loaded on demand is given, and what it must do.
import type { Engine } from "../engine/engine";
import type { Floor } from "../level";
import type { MapView } from "./map-view";

export interface View {
  /** Called when the view is opened, and for each new floor while it is open. */
  show(floor: Floor, isOpening: boolean): void;
  /** Called when another view is opened. */
  close(): void;
}

export interface ViewTools {
  map: MapView;
  engine: Engine;
  /** Lies over the map while the view is open. */
  panel: HTMLElement;
  /** A strip under the map, hidden while it is empty. */
  footer: HTMLElement;
  /** Writes the line under the map, if the view is still open. */
  say(text: string): void;
}

export interface ViewEntry {
  name: string;
  label: string;
  /** Its panel takes the place of the map. */
  coversMap?: boolean;
  load(tools: ViewTools): Promise<View>;
}
