// The characters to paint with.
import { element } from "../../dom";
import { type Glyph, glyphIn } from "./glyphs";

export class Palette {
  readonly box = element("div", { className: "palette", role: "radiogroup", ariaLabel: "Brush" });
  picked: string;
  private offered = "";

  /** `name` is its own among the page's groups of radio buttons. */
  constructor(
    private readonly glyphs: Map<string, Glyph>,
    private readonly name: string,
  ) {
    [this.picked] = glyphs.keys();
  }

  show(letters: string[]): void {
    const characters = [...new Set([...this.glyphs.keys(), ...letters, this.picked])];
    if (characters.join("") !== this.offered)
      this.box.replaceChildren(...characters.map((character) => this.choiceOf(character)));
    this.offered = characters.join("");
    for (const input of this.box.querySelectorAll("input"))
      input.checked = input.value === this.picked;
  }

  private choiceOf(character: string): HTMLElement {
    const { name, ground, ink } = glyphIn(this.glyphs, character);
    const input = element("input", { type: "radio", name: this.name, value: character });
    input.ariaLabel = name;
    input.onchange = () => (this.picked = character);
    const swatch = element("i", {}, character);
    Object.assign(swatch.style, { background: ground, color: ink });
    return element("label", {}, input, swatch, this.glyphs.has(character) ? name : "letter");
  }
}
