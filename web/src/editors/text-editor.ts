// Gives the control of a drawing, a mask or a flow its numbers, and the first two a brush.
import type { OptionInfo } from "migung";
import type { Control } from "../controls/control";
import { element } from "../dom";
import { problemOf } from "../engine/jobs";
import type { Desk } from "../recipe/desk";
import type { Brush } from "./brush/brush";
import "./editors.css";
import { NumberedText } from "./numbered-text";

/** The kinds of drawing that were last painted rather than typed. The next one opens likewise. */
const painted = new Set<OptionInfo["type"]>();

function toolSwitch(key: string, isPainting: boolean, pick: (isPainting: boolean) => void) {
  const tools = ["Type", "Paint"].map((caption) => {
    const paints = caption === "Paint";
    const input = element("input", { type: "radio", name: `tool of ${key}` });
    input.checked = paints === isPainting;
    input.onchange = () => pick(paints);
    return element("label", {}, input, caption);
  });
  return element("div", { className: "switch", role: "radiogroup", ariaLabel: "Tool" }, ...tools);
}

/** Gives what keeps the brush up to date. The brush is fetched when it is first picked. */
function addBrush(key: string, option: OptionInfo, desk: Desk, text: HTMLElement): () => void {
  const holder = element("div");
  let brush: Brush | undefined;
  async function pick(isPainting: boolean): Promise<void> {
    text.hidden = isPainting;
    holder.hidden = !isPainting;
    if (!isPainting) return void painted.delete(option.type);
    painted.add(option.type);
    try {
      const { Brush } = await import("./brush/brush");
      brush ??= new Brush(option, key, desk);
      holder.replaceChildren(brush.box);
      brush.show();
    } catch (error) {
      holder.textContent = `The brush could not start: ${problemOf(error).message}`;
    }
  }
  const isPainting = painted.has(option.type);
  text.before(
    toolSwitch(key, isPainting, (paints) => void pick(paints)),
    holder,
  );
  void pick(isPainting);
  return () => holder.hidden || brush?.show();
}

/** Any other control comes back as it is. */
export function withEditor(control: Control, option: OptionInfo, desk: Desk): Control {
  const { key, row } = control;
  const isDrawn = option.type === "drawing" || option.type === "mask";
  if (!isDrawn && option.type !== "flow") return control;
  const text = new NumberedText(row.querySelector("textarea")!, isDrawn);
  const showBrush = isDrawn ? addBrush(key, option, desk, text.box) : undefined;
  row.classList.add("text-editor");
  if (!isDrawn) row.querySelector("label")!.textContent = key.replace(/\.(.*)\.map$/, " $1");
  function show(): void {
    control.show();
    text.show(desk.problemAt(key));
    showBrush?.();
  }
  return { key, row, show };
}
