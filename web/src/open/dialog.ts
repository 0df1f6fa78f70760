// Opens a recipe. It stays up while there is something to say or to choose.
import { element } from "../dom";
import { problemOf } from "../engine/jobs";
import type { Desk } from "../recipe/desk";
import "../styles/open.css";
import { chosenFiles, droppedFiles, type Files } from "./files";
import { type Opened, readFile, readPasted, rootsOf } from "./read";

const EDITED =
  "The recipe and the seed are open, but they give another level than the one in this file: " +
  "its tiles or contents were edited. Those edits are not shown.";

function button(text: string, onclick: () => void, className = ""): HTMLButtonElement {
  return element("button", { onclick, className }, text);
}

export class OpenDialog {
  private readonly dialog = element("dialog", { id: "opener", ariaLabel: "Open a recipe" });
  private readonly message = element("p", { id: "opened", role: "status" });
  private readonly roots = element("div", { className: "roots" });
  private readonly pasted = element("textarea", {
    ariaLabel: "YAML, a code, a link or dungeon JSON",
    placeholder: "Or paste it here",
    rows: 6,
    spellcheck: false,
    autocapitalize: "off",
  });

  constructor(private readonly desk: Desk) {
    const row = (...buttons: HTMLElement[]) => element("div", { className: "buttons" }, ...buttons);
    this.dialog.append(
      element("h2", {}, "Open a recipe"),
      element(
        "p",
        { className: "note" },
        "YAML with the files that it includes, a recipe code, a link or dungeon JSON. ",
        "You can also drop or paste one on the page. Undo brings back what you had.",
      ),
      row(...this.picker("Choose files", false), ...this.picker("Choose a folder", true)),
      this.pasted,
      this.message,
      this.roots,
      row(
        button("Close", () => this.dialog.close()),
        button("Open the text", () => void this.openText(this.pasted.value), "primary"),
      ),
    );
    document.body.append(this.dialog);
  }

  show(message = "", kind = "note"): void {
    this.message.textContent = message;
    this.message.className = kind;
    this.roots.replaceChildren();
    if (!this.dialog.open) this.dialog.showModal();
  }

  openText(text: string): Promise<void> {
    this.pasted.value = text;
    return this.trying(async () => this.take(await readPasted(this.desk.migung, text)));
  }

  openDropped(loose: File[], folders: FileSystemEntry[]): Promise<void> {
    return this.trying(async () => this.openFiles(await droppedFiles(loose, folders)));
  }

  private picker(text: string, webkitdirectory: boolean): HTMLElement[] {
    const input = element("input", { type: "file", multiple: true, hidden: true, webkitdirectory });
    input.onchange = () => {
      const chosen = [...(input.files ?? [])];
      // Otherwise the same file, once mended, could not be chosen again.
      input.value = "";
      void this.trying(() => this.openFiles(chosenFiles(chosen)));
    };
    return [button(text, () => input.click()), input];
  }

  private async openFiles(files: Files): Promise<void> {
    const { migung } = this.desk;
    const open = async (path: string) => this.take(await readFile(migung, files, path));
    const roots = await rootsOf(migung, files);
    if (roots.length === 0) throw new Error("None of those files ends in .yaml, .yml or .json.");
    if (roots.length === 1) return open(roots[0]);
    this.show("Which of these is the recipe?");
    this.roots.append(
      ...roots.map((path) => button(path, () => void this.trying(() => open(path)))),
    );
  }

  private async take({ draft, seed, floorIndex = 0, hash }: Opened): Promise<void> {
    const { desk } = this;
    desk.replace({ draft, seed: seed ?? desk.choice.seed });
    this.dialog.close();
    await desk.showFloor(floorIndex);
    if (hash && !desk.isPending && desk.level?.floor.hash !== hash) this.show(EDITED, "caution");
  }

  private async trying(open: () => Promise<void>): Promise<void> {
    await open().catch((error) => this.show(problemOf(error).message, "fault"));
  }
}
