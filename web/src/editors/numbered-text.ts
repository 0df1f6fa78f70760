// Numbers round a text area, and a mark at the place of its error. An unseen copy of the text lies
// behind the area, and gives it its size, and the numbers and the mark their places.
import { element } from "../dom";

/** Both count from 1. */
export interface TextPlace {
  line?: number;
  column?: number;
}

/** A pasted line may be far longer than any drawing. */
const MOST_COLUMNS = 300;

/** The numbers of `count` rows or columns, of which that at `first` is 1. Long ones are thinned. */
export function rulerMarks(count: number, first: number): HTMLElement[] {
  const numbers = Array.from({ length: count }, (_, index) => index - first + 1);
  const isShown = (number: number) => number > 0 && (number < 100 || number % 5 === 0);
  return numbers.map((number) => element("span", {}, isShown(number) ? String(number) : ""));
}

/** With a column, the mark is on that character, and otherwise on the whole line. */
function markedLine(text: string, column: number | undefined): HTMLElement {
  if (column === undefined) return element("div", { className: "error-mark" }, text);
  const before = text.slice(0, column - 1).padEnd(column - 1);
  const mark = element("span", { className: "error-mark" }, text[column - 1] ?? " ");
  return element("div", {}, before, mark, text.slice(column));
}

export class NumberedText {
  readonly box = element("div", { className: "numbered" });
  private readonly copy = element("div", { className: "copy", ariaHidden: "true" });
  private readonly columns = element("div", { className: "column-numbers", ariaHidden: "true" });
  private shown = "";

  /** Takes the area's place in the page. A drawing has columns, and other text is wrapped. */
  constructor(
    private readonly area: HTMLTextAreaElement,
    private readonly hasColumns: boolean,
  ) {
    area.replaceWith(this.box);
    area.wrap = hasColumns ? "off" : "soft";
    this.box.classList.toggle("drawn", hasColumns);
    this.box.append(this.columns, element("div", { className: "sheet" }, this.copy, area));
  }

  show({ line, column = 1 }: TextPlace = {}): void {
    const wanted = JSON.stringify([this.area.value, line, column]);
    if (wanted === this.shown) return;
    this.shown = wanted;
    const rows = this.area.value.split("\n");
    const marked = this.hasColumns ? column : undefined;
    this.copy.replaceChildren(
      ...rows.map((text, i) =>
        i + 1 === line ? markedLine(text, marked) : element("div", {}, text),
      ),
    );
    if (!this.hasColumns) return;
    const longest = rows.reduce((most, { length }) => Math.max(most, length), 0);
    this.columns.replaceChildren(...rulerMarks(Math.min(longest, MOST_COLUMNS), 0));
  }
}
