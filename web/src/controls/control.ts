// One row of the panel, made from one entry of the option table.
import type { OptionInfo } from "migung";
import { byId, element } from "../dom";
import type { Desk } from "../recipe/desk";
import { faultLine } from "./problems";
import { bindArea, bindBox, showText } from "./typing";

export interface Control {
  key: string;
  row: HTMLElement;
  /** Shows the desk's text for the key, and what is wrong with it. */
  show(): void;
}

interface Field {
  /** The last is the one that the label names. */
  inputs: HTMLElement[];
  show(value: string): void;
}

/** A text that may have more bytes gets several lines. */
const LONGEST_LINE = 200;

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

function textField(option: OptionInfo, desk: Desk, type: (text: string) => void): Field {
  const box = element("input", { type: "text", spellcheck: false, autocomplete: "off" });
  box.placeholder = option.default === "" ? "none" : "";
  bindBox(box, desk, type);
  return { inputs: [box], show: (text) => showText(box, text) };
}

/** An empty box stands for no point. */
function pointField(option: OptionInfo, key: string, desk: Desk): Field {
  const { inputs, show } = textField(option, desk, (text) => desk.type(key, text || "none"));
  const box = Object.assign(inputs[0] as HTMLInputElement, { placeholder: "none, or X,Y" });
  return { inputs, show: (text) => show(text === "none" && box.value !== text ? "" : text) };
}

function areaField(key: string, desk: Desk, properties: Partial<HTMLTextAreaElement>): Field {
  const area = element("textarea", properties);
  bindArea(area, desk, key);
  return { inputs: [area], show: (text) => showText(area, text) };
}

/** A slider stands for a value's first number. A range keeps its span, and a list its rest. */
function slid(value: string, to: string): string {
  const [low, high] = value.split("..");
  if (high) return `${to}..${Number(to) + Number(high) - Number(low)}`;
  return [to, ...value.split(",").slice(1)].join(",");
}

/** The box beside the slider takes any value that the key allows. */
function sliderField(option: OptionInfo, key: string, desk: Desk): Field {
  const end = sliderEnd(option);
  const slider = element("input", { type: "range", ariaLabel: `${key} slider` });
  slider.min = String(option.min < 0 ? -end : option.min);
  slider.max = String(end);
  slider.step = option.type === "fraction" ? "0.01" : "1";
  const value = () => desk.choice.draft.recipe.get(key) ?? "";
  slider.oninput = () => desk.edit(key, slid(value(), slider.value));
  slider.onchange = () => desk.endStep();
  const box = textField(option, desk, (text) => desk.type(key, text));
  function show(text: string): void {
    slider.valueAsNumber = parseFloat(value());
    const least = Number(slider.min);
    slider.style.setProperty(
      "--filled",
      `${(100 * (slider.valueAsNumber - least)) / (end - least)}%`,
    );
    box.show(text);
  }
  return { inputs: [slider, ...box.inputs], show };
}

function colorField(key: string, desk: Desk): Field {
  const picker = element("input", { type: "color" });
  picker.oninput = () => desk.edit(key, picker.value);
  picker.onchange = () => desk.endStep();
  return { inputs: [picker], show: (value) => (picker.value = value) };
}

function checkField(set: (value: string) => void): Field {
  const box = element("input", { type: "checkbox" });
  box.onchange = () => set(String(box.checked));
  return { inputs: [box], show: (value) => (box.checked = value === "true") };
}

function choiceField({ choices }: OptionInfo, set: (value: string) => void): Field {
  const list = element("select", {}, ...choices.map((choice) => new Option(choice)));
  list.onchange = () => set(list.value);
  return { inputs: [list], show: (value) => (list.value = value) };
}

function fieldFor(option: OptionInfo, key: string, desk: Desk): Field {
  function set(value: string): void {
    desk.edit(key, value);
    desk.endStep();
  }
  if (option.type === "text" && option.max > LONGEST_LINE) return areaField(key, desk, { rows: 2 });
  switch (option.type) {
    case "integer":
    case "integer-list":
    case "fraction":
    case "range":
      return sliderField(option, key, desk);
    case "boolean":
      return checkField(set);
    case "choice":
      return choiceField(option, set);
    case "color":
      return colorField(key, desk);
    case "point":
      return pointField(option, key, desk);
    case "drawing":
    case "flow":
    case "mask":
      return areaField(key, desk, { spellcheck: false, autocapitalize: "off" });
    default:
      return textField(option, desk, (text) => desk.type(key, text));
  }
}

/** The key without its group and its name, which the panel shows already. */
function captionOf(option: OptionInfo, key: string): string {
  const parts = key.split(".").slice(/\.(NAME|KIND)\./.test(option.key) ? 2 : 1);
  const caption = parts.join(" ") || key;
  return option.key.endsWith(".ID") ? caption : caption.replaceAll("_", " ");
}

/** `key` is the option's own, or its pattern with the names filled in. */
export function makeControl(option: OptionInfo, key: string, desk: Desk): Control {
  const field = fieldFor(option, key, desk);
  const { inputs } = field;
  const named = Object.assign(inputs[inputs.length - 1], { id: key, ariaLabel: key });
  const fault = faultLine(desk, key, named);
  for (const input of inputs) input.ariaDescription = option.help;
  const label = element("label", { htmlFor: key }, captionOf(option, key));
  const row = element("div", { className: "control" }, label, ...inputs, fault.line);
  const explain = () => byId("help").replaceChildren(element("b", {}, key), " ", option.help);
  row.addEventListener("focusin", explain);
  row.addEventListener("pointerenter", explain);
  function show(): void {
    field.show(desk.textOf(key));
    fault.show();
  }
  return { key, row, show };
}
