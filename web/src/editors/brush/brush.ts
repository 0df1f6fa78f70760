// Paints a prefab or a mask, by pointer, touch or keys. Each stroke is one step of undo.
import type { OptionInfo } from "migung";
import { element, preventFlings } from "../../dom";
import type { Point, Size } from "../../level";
import type { Desk } from "../../recipe/desk";
import { Board } from "./board";
import "./brush.css";
import { LETTERS, maskGlyphs, prefabGlyphs } from "./glyphs";
import { Palette } from "./palette";
import { INSIDE, Sketch } from "./sketch";

const BLANK_MASK: Size = { width: 16, height: 10 };
const arrows: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

export class Brush {
  readonly box = element("div", { className: "brush" });
  private readonly isMask: boolean;
  private readonly board: Board;
  private readonly palette: Palette;
  private readonly sides = new Map<keyof Size, HTMLInputElement>();
  private readonly status = element("p", { className: "note", role: "status" });
  private sketch = Sketch.of("", 0);
  /** The tile of the text's first row and column. */
  private corner: Point = { x: 0, y: 0 };
  private cursor: Point = { x: 0, y: 0 };
  /** The text that the sketch was read from. */
  private text?: string;
  /** The pointer that is painting. Until it lifts, the board keeps its size. */
  private pointer?: number;

  constructor(
    private readonly option: OptionInfo,
    private readonly key: string,
    private readonly desk: Desk,
  ) {
    this.isMask = option.type === "mask";
    const glyphs = this.isMask ? maskGlyphs : prefabGlyphs;
    this.board = new Board(glyphs);
    this.palette = new Palette(glyphs, `brush of ${key}`);
    this.box.append(this.palette.box, this.board.box, this.status);
    if (this.isMask) this.status.before(this.sizeRow());
    this.status.textContent = this.isMask
      ? "The mask is stretched over the map."
      : "Paint on the rim to make the room larger.";
    this.listen(this.board.canvas);
  }

  show(): void {
    const text = this.desk.textOf(this.key);
    const lines = text.split("\n");
    const { max } = this.option;
    // A pasted text may be of any size, and the message under the board then says so.
    this.board.box.hidden = lines.length > 2 * max || lines.some(({ length }) => length > 2 * max);
    if (this.board.box.hidden) return;
    if (this.pointer === undefined && text !== this.text) this.read(text);
    const { line, column = 1 } = this.desk.problemAt(this.key) ?? {};
    const { x, y } = this.corner;
    this.board.showError(line ? { x: x + column - 1, y: y + line - 1 } : undefined);
  }

  /** A prefab gets a rim of outside to grow into. No mask is the same as one that is all inside. */
  private read(text: string): void {
    const margin = this.isMask ? 0 : 1;
    const { cursor, corner } = this;
    const isBlankMask = this.isMask && text.trim() === "";
    this.text = text;
    this.sketch = isBlankMask ? Sketch.filled(BLANK_MASK, () => INSIDE) : Sketch.of(text, margin);
    this.corner = { x: margin, y: margin };
    this.moveTo({ x: cursor.x + margin - corner.x, y: cursor.y + margin - corner.y });
    this.board.show(this.sketch, this.corner);
    this.palette.show(this.letters());
    for (const [side, input] of this.sides) input.valueAsNumber = this.sketch[side];
  }

  /** Those that are drawn, and the next that is not. */
  private letters(): string[] {
    if (this.isMask) return [];
    const next = LETTERS.find((letter) => !this.text?.includes(letter));
    return LETTERS.filter((letter) => letter === next || this.text?.includes(letter));
  }

  private listen(canvas: HTMLCanvasElement): void {
    canvas.ariaLabel = `Paint ${this.key}. Arrow keys move, Space paints, Shift and an arrow draw a line, and a character paints itself.`;
    preventFlings(canvas);
    canvas.onpointerdown = (event) => {
      if (event.button !== 0 || this.pointer !== undefined) return;
      canvas.setPointerCapture((this.pointer = event.pointerId));
      this.desk.endStep();
      this.moveTo(this.board.tileUnder(event));
      this.paintTo(this.cursor);
    };
    canvas.onpointermove = (event) => {
      if (event.pointerId === this.pointer) this.paintTo(this.board.tileUnder(event));
      else if (this.pointer === undefined) this.moveTo(this.board.tileUnder(event));
    };
    canvas.onpointerup = canvas.onpointercancel = ({ pointerId }) => {
      if (pointerId === this.pointer) this.endStroke();
    };
    canvas.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.press(event)) return;
      event.preventDefault();
      this.endStroke();
      this.board.revealCursor();
      this.tellCursor();
    };
  }

  /** Whether the key is one of the brush's. */
  private press({ key, shiftKey }: KeyboardEvent): boolean {
    const step = arrows[key];
    if (step) {
      const next = { x: this.cursor.x + step.x, y: this.cursor.y + step.y };
      if (shiftKey) this.paintTo(next);
      else this.moveTo(next);
      return true;
    }
    const isGlyph = this.isMask
      ? maskGlyphs.has(key)
      : prefabGlyphs.has(key) || LETTERS.includes(key);
    if (!isGlyph && key !== " " && key !== "Enter") return false;
    if (isGlyph) this.palette.picked = key;
    this.palette.show(this.letters());
    this.paintTo(this.cursor);
    return true;
  }

  private tellCursor(): void {
    const { cursor, corner } = this;
    const place = `Row ${cursor.y - corner.y + 1}, column ${cursor.x - corner.x + 1}`;
    this.status.textContent = `${place}: ${this.sketch.at(cursor)}`;
  }

  private moveTo({ x, y }: Point): void {
    const { width, height } = this.sketch;
    this.cursor = { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
    this.board.showCursor(this.cursor);
  }

  private paintTo(tile: Point): void {
    const before = this.sketch.text;
    const from = this.cursor;
    this.moveTo(tile);
    this.sketch.stroke(from, this.cursor, this.palette.picked);
    if (this.sketch.text === before) return;
    const { text, corner } = this.isMask
      ? { text: this.sketch.text, corner: this.corner }
      : this.sketch.trimmed();
    this.corner = corner;
    this.text = undefined;
    this.board.show(this.sketch, corner);
    this.desk.edit(this.key, text);
  }

  private endStroke(): void {
    this.pointer = undefined;
    this.desk.endStep();
    this.show();
  }

  private sizeRow(): HTMLElement {
    const clear = element("button", { onclick: () => this.replaceMask("") }, "Clear");
    const fields = [this.sideField("width", "columns"), this.sideField("height", "rows")];
    return element("div", { className: "chooser" }, ...fields, clear);
  }

  private sideField(side: keyof Size, caption: string): HTMLElement {
    const { min, max } = this.option;
    const input = element("input", { type: "number", min: String(min), max: String(max) });
    input.onchange = () => {
      const { width, height } = this.sketch;
      const length = clamp(Math.round(input.valueAsNumber) || this.sketch[side], min, max);
      this.replaceMask(this.sketch.stretched({ width, height, [side]: length }).text);
    };
    this.sides.set(side, input);
    return element("label", {}, caption, input);
  }

  private replaceMask(text: string): void {
    this.text = undefined;
    this.desk.endStep();
    this.desk.edit(this.key, text);
    this.endStroke();
  }
}
