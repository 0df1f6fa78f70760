// Joins fields of text to the desk.
import type { Desk } from "../recipe/desk";

/** Setting a field's value moves its caret, so it is set only when it differs. */
export function showText(field: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  if (field.value === text) return;
  const caret = field.selectionStart;
  field.value = text;
  if (field === document.activeElement) field.setSelectionRange(caret, caret);
}

/** A box applies its text when it is finished: on Enter, on leaving, on a paste or after a pause. */
export function bindBox(box: HTMLInputElement, desk: Desk, type: (text: string) => void): void {
  box.addEventListener("input", (event) => {
    type(box.value);
    const { data, isComposing } = event as InputEvent;
    if (!isComposing && data && data.length > 1) desk.endStep();
  });
  // A step ends on entering, since a slider's drag has begun by the time that the box is left.
  box.addEventListener("focus", () => desk.endStep());
  box.addEventListener("blur", () => desk.applyTyping());
  box.addEventListener("keydown", ({ key }) => key === "Enter" && desk.endStep());
}

/** A drawing or a flow applies each key at once, and is undone a word at a time. */
export function bindArea(area: HTMLTextAreaElement, desk: Desk, key: string): void {
  area.addEventListener("input", (event) => {
    const { data, inputType } = event as InputEvent;
    const isBulk = /Paste|Drop|Cut/.test(inputType);
    if (isBulk || data === " " || inputType === "insertLineBreak") desk.endStep();
    desk.edit(key, area.value);
    if (isBulk) desk.endStep();
  });
  area.addEventListener("focus", () => desk.endStep());
}
