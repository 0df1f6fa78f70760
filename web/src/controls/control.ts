// One row of the panel, made from one entry of the option table.
import type { OptionInfo } from "migung";
import { byId, element } from "../dom";

export interface Control {
  key: string;
  row: HTMLElement;
  show(value: string): void;
}

export type Edit = (key: string, value: string) => void;

interface Field {
  /** The last is the one that the label names. */
  inputs: HTMLElement[];
  show(value: string): void;
}

/** Where sliders end. The table's own limits, such as 8192 tiles, would make each pixel a leap. */
const sliderEnds: Record<string, number | undefined> = {
  "rooms.margin_x": 8,
  "rooms.margin_y": 8,
  "rooms.min_size": 16,
  "split.max_size": 100,
  "split.range": 1,
  "floors.count": 12,
  "floors.first": 100,
  "corridors.max_length": 100,
  "locks.count": 10,
  "prefab.NAME.weight": 10,
  "prefab.NAME.min": 10,
  "prefab.NAME.max": 10,
  "terrain.NAME.size": 400,
  "spawn.KIND.min_distance": 60,
};

function sliderEnd({ key, type, max, default: usual }: OptionInfo): number {
  if (key.startsWith("shapes.")) return 10;
  return (
    sliderEnds[key] ?? Math.min(max, Math.max(type === "fraction" ? 1 : 40, 3 * Number(usual)))
  );
}

/** Leaves alone a field that is being typed in, whose text may not be in its final spelling. */
function showUnlessTyping(input: HTMLInputElement | HTMLTextAreaElement, value: string): void {
  if (input !== document.activeElement) input.value = value;
}

function textField(option: OptionInfo, edit: (value: string) => void): Field {
  const input = element("input", { type: "text", spellcheck: false, autocomplete: "off" });
  input.placeholder = option.default === "" ? "none" : "";
  input.oninput = () => edit(input.value);
  return { inputs: [input], show: (value) => showUnlessTyping(input, value) };
}

/** An empty box stands for no point. */
function pointField(option: OptionInfo, edit: (value: string) => void): Field {
  const { inputs, show } = textField(option, (value) => edit(value.trim() || "none"));
  Object.assign(inputs[0], { placeholder: "none, or X,Y" });
  return { inputs, show: (value) => show(value === "none" ? "" : value) };
}

function drawingField(edit: (value: string) => void, fewestRows = 7): Field {
  const area = element("textarea", { spellcheck: false, autocapitalize: "off", wrap: "off" });
  area.oninput = () => edit(area.value);
  function show(value: string): void {
    showUnlessTyping(area, value);
    area.rows = Math.min(20, Math.max(fewestRows, area.value.split("\n").length));
  }
  return { inputs: [area], show };
}

/** The box beside the slider takes any value that the key allows. */
function sliderField(option: OptionInfo, key: string, edit: (value: string) => void): Field {
  const end = sliderEnd(option);
  const slider = element("input", { type: "range", ariaLabel: `${key} slider` });
  slider.min = String(option.min < 0 ? -end : option.min);
  slider.max = String(end);
  slider.step = option.type === "fraction" ? "0.01" : "1";
  slider.oninput = () => edit(slider.value);
  const box = textField(option, edit);
  function show(value: string): void {
    slider.valueAsNumber = parseFloat(value);
    const least = Number(slider.min);
    slider.style.setProperty(
      "--filled",
      `${(100 * (slider.valueAsNumber - least)) / (end - least)}%`,
    );
    box.show(value);
  }
  return { inputs: [slider, ...box.inputs], show };
}

function colorField(edit: (value: string) => void): Field {
  const picker = element("input", { type: "color" });
  picker.oninput = () => edit(picker.value);
  return { inputs: [picker], show: (value) => (picker.value = value) };
}

function checkField(edit: (value: string) => void): Field {
  const box = element("input", { type: "checkbox" });
  box.onchange = () => edit(String(box.checked));
  return { inputs: [box], show: (value) => (box.checked = value === "true") };
}

function choiceField({ choices }: OptionInfo, edit: (value: string) => void): Field {
  const list = element("select", {}, ...choices.map((choice) => new Option(choice)));
  list.onchange = () => edit(list.value);
  return { inputs: [list], show: (value) => (list.value = value) };
}

function fieldFor(option: OptionInfo, key: string, edit: (value: string) => void): Field {
  switch (option.type) {
    case "integer":
    case "integer-list":
    case "fraction":
    case "range":
      return sliderField(option, key, edit);
    case "boolean":
      return checkField(edit);
    case "choice":
      return choiceField(option, edit);
    case "color":
      return colorField(edit);
    case "point":
      return pointField(option, edit);
    case "drawing":
    case "flow":
      return drawingField(edit);
    case "mask":
      return drawingField(edit, 2);
    default:
      return textField(option, edit);
  }
}

/** The key without its group and its name, which the panel shows already. */
function captionOf(option: OptionInfo, key: string): string {
  const parts = key.split(".").slice(/\.(NAME|KIND)\./.test(option.key) ? 2 : 1);
  return (parts.join(" ") || key).replaceAll("_", " ");
}

/** `key` is the option's own, or its pattern with the names filled in. */
export function makeControl(option: OptionInfo, key: string, edit: Edit): Control {
  const { inputs, show } = fieldFor(option, key, (value) => edit(key, value));
  Object.assign(inputs[inputs.length - 1], { id: key, ariaLabel: key });
  for (const input of inputs) input.ariaDescription = option.help;
  const label = element("label", { htmlFor: key }, captionOf(option, key));
  const row = element("div", { className: "control" }, label, ...inputs);
  const explain = () => byId("help").replaceChildren(element("b", {}, key), " ", option.help);
  row.addEventListener("focusin", explain);
  row.addEventListener("pointerenter", explain);
  return { key, row, show };
}
