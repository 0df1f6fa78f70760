// The ways to open a recipe: the button, a drop and a paste. The readers load when first used.
import { byId } from "../dom";
import { problemOf } from "../engine/jobs";
import type { OpenDialog } from "../open/dialog";
import type { Desk } from "../recipe/desk";

const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes("Files") ?? false;

function isForText(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, input[type=text]");
}

export function setUpOpening(desk: Desk): void {
  let dialog: OpenDialog | undefined;

  async function withDialog(use: (dialog: OpenDialog) => unknown): Promise<void> {
    try {
      const { OpenDialog } = await import("../open/dialog");
      use((dialog ??= new OpenDialog(desk)));
    } catch (error) {
      desk.refuse(`The readers of recipes did not load: ${problemOf(error).message}`);
    }
  }

  /** A transfer can be read only during its event. */
  function openFiles({ files, items }: DataTransfer): void {
    const loose = [...files];
    const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const folders = entries.filter(({ isDirectory }) => isDirectory);
    void withDialog((dialog) => dialog.openDropped(loose, folders));
  }

  byId("open").onclick = () => withDialog((dialog) => dialog.show());
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.remove("dropping");
    openFiles(event.dataTransfer!);
  });
  addEventListener("paste", ({ clipboardData, target }) => {
    if (!clipboardData || isForText(target)) return;
    const text = clipboardData.getData("text/plain");
    if (clipboardData.files.length > 0) openFiles(clipboardData);
    else if (text) void withDialog((dialog) => dialog.openText(text));
  });
}
