// The buttons that take a dungeon out of the page.
import { byId, contextOf, element } from "../dom";
import { drawContents } from "../draw/contents";
import { Painter } from "../draw/painter";
import { drawTiles } from "../draw/tiles";
import { theme } from "../draw/theme";
import { problemOf } from "../engine/jobs";
import type { Floor } from "../level";
import { type Choice, linkTo } from "../recipe/address";
import { commandFor } from "../recipe/command";

const PICTURE_TILE = 24;
const LARGEST_PICTURE_SIDE = 4096;

/** Each action returns what to tell the user. */
async function copy(text: string): Promise<string> {
  // A page served over plain HTTP has no clipboard.
  if (!navigator.clipboard) {
    prompt("Copy this:", text);
    return "";
  }
  await navigator.clipboard.writeText(text);
  return `Copied ${text}`;
}

function save(content: Blob, name: string): string {
  const href = URL.createObjectURL(content);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved ${name}`;
}

async function saveYaml(choice: Choice): Promise<string> {
  const { yamlFor } = await import("../recipe/yaml");
  const name = "recipe.yaml";
  return save(new Blob([yamlFor(choice, name)], { type: "application/yaml" }), name);
}

async function savePicture(floor: Floor | undefined): Promise<string> {
  if (!floor) return "There is no map to save yet.";
  const fitting = Math.floor(LARGEST_PICTURE_SIDE / Math.max(floor.width, floor.height));
  const tile = Math.max(1, Math.min(PICTURE_TILE, fitting));
  const canvas = element("canvas", { width: floor.width * tile, height: floor.height * tile });
  const painter = new Painter(contextOf(canvas), { left: 0, top: 0, tile });
  painter.fill({ x: 0, y: 0, w: canvas.width, h: canvas.height }, theme.rock);
  drawTiles(painter, floor);
  drawContents(painter, floor);
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!picture) return "This browser could not make a picture that large.";
  return save(
    picture,
    `dungeon-${floor.source.seed}-floor-${floor.firstFloor + floor.source.floor}.png`,
  );
}

export function setUpSharing(choice: () => Choice, floor: () => Floor | undefined): void {
  const actions = {
    "copy-link": () => copy(linkTo(choice())),
    "copy-command": () => copy(commandFor(choice())),
    "save-yaml": () => saveYaml(choice()),
    "save-picture": () => savePicture(floor()),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener("click", async () => {
      byId("shared").textContent = await action().catch((error) => problemOf(error).message);
    });
  }
}
