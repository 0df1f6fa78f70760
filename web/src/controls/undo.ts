import { byId } from "../dom";
import type { Desk } from "../recipe/desk";

/** The letter's place on the keyboard stands in where the layout has no Latin letters. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

/** Text in a form or a dialog is no part of the recipe yet, and keeps the browser's own undo. */
function hasOwnUndo(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("form input[type=text], dialog *");
}

export function setUpUndo(desk: Desk): void {
  const undo = byId<HTMLButtonElement>("undo");
  const redo = byId<HTMLButtonElement>("redo");
  undo.onclick = () => desk.undo();
  redo.onclick = () => desk.redo();
  desk.subscribe(() => {
    undo.disabled = !desk.canUndo;
    redo.disabled = !desk.canRedo;
  });
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || hasOwnUndo(event.target)) return;
    const letter = letterOf(event);
    if (letter !== "z" && !(letter === "y" && event.ctrlKey)) return;
    event.preventDefault();
    if (letter === "y" || event.shiftKey) desk.redo();
    else desk.undo();
  });
}
