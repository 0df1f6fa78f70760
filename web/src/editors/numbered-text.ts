// Numbers round a text area, and a mark behind the place of its error.
import { element } from "../dom";

/** Both count from 1. */
export interface TextPlace {
  line?: number;
  column?: number;
}

const FEWEST_COLUMNS = 24;

/** Each digit stands over its column, so a number ends at the column that it counts. */
function rulerOf(columns: number): string {
  const fives = Array.from({ length: Math.ceil(columns / 5) }, (_, i) => String(5 * i + 5));
  return `1${fives
    .map((number) => number.padStart(5, "·"))
    .join("")
    .slice(1)}`;
}

export class NumberedText {
  readonly box = element("div", { className: "numbered" });
  private readonly lines = element("pre");
  private readonly columns = element("pre");
  private readonly mark = element("i", { className: "error-mark", hidden: true });

  /** Takes the area's place in the page. Only a drawing has columns of one width. */
  constructor(
    private readonly area: HTMLTextAreaElement,
    private readonly hasColumns: boolean,
  ) {
    area.replaceWith(this.box);
    this.box.classList.toggle("drawn", hasColumns);
    this.box.append(
      element("div", { className: "line-numbers", ariaHidden: "true" }, this.lines),
      element("div", { className: "column-numbers", ariaHidden: "true" }, this.columns),
      element("div", { className: "sheet" }, this.mark, area),
    );
    area.addEventListener("input", () => this.number());
    area.addEventListener("scroll", () => {
      this.setStyle("--scrolled-x", `${-area.scrollLeft}px`);
      this.setStyle("--scrolled-y", `${-area.scrollTop}px`);
    });
  }

  show({ line, column }: TextPlace = {}): void {
    this.number();
    this.mark.hidden = line === undefined;
    this.setStyle("--line-above", String((line ?? 1) - 1));
    this.setStyle("--column-before", String((column ?? 1) - 1));
  }

  private setStyle(name: string, value: string): void {
    this.box.style.setProperty(name, value);
  }

  private number(): void {
    const rows = this.area.value.split("\n");
    this.lines.textContent = rows.map((_, index) => index + 1).join("\n");
    if (!this.hasColumns) return;
    const longest = rows.reduce((most, { length }) => Math.max(most, length), FEWEST_COLUMNS);
    this.columns.textContent = rulerOf(longest);
  }
}
