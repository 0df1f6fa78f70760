// Text reaches the page only as text nodes and properties, so it is never read as markup.

type Tags = HTMLElementTagNameMap;

export function element<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]> = {},
  ...children: (Node | string)[]
): Tags[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** An element of index.html. */
export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found as Found;
}

/** Calls back with the value of the radio button that was picked within an element. */
export function onPick<Value extends string>(id: string, pick: (value: Value) => void): void {
  byId(id).addEventListener("change", ({ target }) => {
    pick((target as HTMLInputElement).value as Value);
  });
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas");
  return context;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Chromium takes a quick drag for a fling, even where nothing scrolls, and drops the next tap. */
export function preventFlings(surface: HTMLElement): void {
  surface.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
}
