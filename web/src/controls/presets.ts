import type { Migung } from "migung";
import { byId, contextOf, element } from "../dom";
import { drawOverview } from "../draw/overview";
import { Painter } from "../draw/painter";
import { naturalTiles } from "../natural";

const THUMBNAIL_SEED = 7;
const THUMBNAIL_TILE = 2;

function drawThumbnail(migung: Migung, preset: string, canvas: HTMLCanvasElement): void {
  const [floor] = migung.generate([["preset", preset]], THUMBNAIL_SEED).floors;
  const tile = THUMBNAIL_TILE;
  canvas.width = floor.width * tile;
  canvas.height = floor.height * tile;
  const painter = new Painter(contextOf(canvas), { left: 0, top: 0, tile });
  drawOverview(painter, { ...floor, natural: naturalTiles(floor) });
}

/** It is drawn in a task of its own, so that the first map is asked for sooner. */
function thumbnail(migung: Migung, preset: string): HTMLCanvasElement {
  const canvas = element("canvas");
  setTimeout(() => drawThumbnail(migung, preset, canvas));
  return canvas;
}

export function setUpPresets(migung: Migung, pick: (preset: string) => void): void {
  for (const { name, help } of migung.presets) {
    const explain = () => byId("help").replaceChildren(element("b", {}, name), " ", help);
    const handlers = { onclick: () => pick(name), onfocus: explain, onpointerenter: explain };
    byId("presets").append(
      element(
        "button",
        { value: name, ariaDescription: help, ...handlers },
        thumbnail(migung, name),
        name,
      ),
    );
  }
}

export function showPreset(preset: string | null): void {
  for (const button of byId("presets").querySelectorAll("button"))
    button.ariaPressed = String(button.value === preset);
}
