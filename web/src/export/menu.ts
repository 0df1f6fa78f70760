// The Save menu. The code of each format is loaded when it is chosen.
import { copy, type Outcome, share } from "../controls/share";
import { element } from "../dom";
import { commandFor } from "../recipe/command";
import type { Desk } from "../recipe/desk";
import type { Order, SavedFile } from "./level";
import "./menu.css";

type Action = (order: Order) => Promise<Outcome>;
type Writer = { write(order: Order): SavedFile | Promise<SavedFile> };

interface Item {
  label: string;
  about: string;
  action: Action;
}

const GAP = 6;
const DOWNLOAD_PATIENCE_MS = 60_000;

function saving(load: () => Promise<Writer>): Action {
  return async (order) => {
    const { name, content, note } = await (await load()).write(order);
    const href = URL.createObjectURL(content);
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
    return { done: `Saved ${name}`, note };
  };
}

const forGames: Item[] = [
  { label: "Recipe", about: "YAML, to open again", action: saving(() => import("./recipe")) },
  { label: "Dungeon", about: "JSON, every floor", action: saving(() => import("./json")) },
  { label: "Tiled map", about: "zip, with tilesets", action: saving(() => import("./tiled")) },
  { label: "3D model", about: "GLB, this floor", action: saving(() => import("./glb")) },
  {
    label: "Copy command",
    about: "for a shell",
    action: (order) => copy(commandFor(order), "the command"),
  },
];

const forTables: Item[] = [
  {
    label: "Tabletop",
    about: "Universal VTT, this floor",
    action: saving(() => import("./tabletop")),
  },
  {
    label: "Picture",
    about: "PNG, this floor",
    action: saving(() => import("./picture")),
  },
  {
    label: "Print",
    about: "paper or PDF, every floor",
    action: async (order) => (await import("./print/pages")).print(order),
  },
];

/** Under its button, or over it where there is no room. A phone's stylesheet overrules this. */
function place(menu: HTMLElement, button: HTMLElement): void {
  const { top, bottom, right } = button.getBoundingClientRect();
  const isLow = top > innerHeight / 2;
  menu.style.setProperty("--top", isLow ? "auto" : `${bottom + GAP}px`);
  menu.style.setProperty("--bottom", isLow ? `${innerHeight - top + GAP}px` : "auto");
  menu.style.setProperty("--right", `${Math.max(GAP, innerWidth - right)}px`);
  menu.style.setProperty("--room", `${(isLow ? top : innerHeight - bottom) - 2 * GAP}px`);
}

function moveFocus(menu: HTMLElement, event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...menu.querySelectorAll<HTMLElement>("button, input")];
  stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)?.focus();
}

/** Opens it for the first time. From then on, the browser opens and shuts it for the button. */
export function openMenu(button: HTMLButtonElement, desk: Desk): void {
  const players = element("input", { type: "checkbox" });
  const menu = element("div", { id: "save-menu", popover: "auto", role: "dialog" });
  const buttonFor = (item: Item) => {
    const { label, about, action } = item;
    const onclick = () => {
      menu.hidePopover();
      button.focus();
      const forPlayers = forTables.includes(item) && players.checked;
      void share(desk, (level) => action({ ...level, migung: desk.migung, forPlayers }));
    };
    return element("button", { onclick }, label, " ", element("small", {}, about));
  };
  const hint = element("small", {}, "No secret places, exit, markers or notes");
  menu.append(
    element("h2", {}, "For a game"),
    ...forGames.map(buttonFor),
    element("h2", {}, "For the table"),
    ...forTables.map(buttonFor),
    element("label", {}, players, "Players' copy ", hint),
  );
  menu.ariaLabel = "Save";
  menu.querySelector("button")!.autofocus = true;
  menu.addEventListener("beforetoggle", () => place(menu, button));
  menu.addEventListener("keydown", (event) => moveFocus(menu, event));
  button.after(menu);
  button.popoverTargetElement = menu;
  menu.showPopover();
}
