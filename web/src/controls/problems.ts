// Errors and warnings. Each takes space of its own, and so covers nothing.
import { byId, counted, element } from "../dom";
import type { Desk } from "../recipe/desk";
import type { Draft } from "../recipe/draft";

/** A line under a field, for what is wrong with it or what its edit made wrong elsewhere. */
export function faultLine(desk: Desk, key: string, field: HTMLElement) {
  const line = element("p", { className: "fault", hidden: true });
  function show(): void {
    const own = desk.problemAt(key);
    const caused = desk.work.latest?.key === key ? desk.failure : undefined;
    const message = (own ?? caused)?.message ?? "";
    field.ariaInvalid = own ? "true" : null;
    if (message === line.textContent) return;
    line.textContent = message;
    line.hidden = message === "";
    if (field !== document.activeElement) return;
    line.scrollIntoView({ block: "nearest" });
    if (field instanceof HTMLInputElement) field.scrollIntoView({ block: "nearest" });
  }
  return { line, show };
}

export function showProblems(messages: string[]): void {
  const alert = byId("problem");
  // A screen reader would say the same words again.
  if (alert.textContent === messages.join("")) return;
  alert.replaceChildren(...messages.map((message) => element("p", {}, message)));
  document.querySelector(".panels input:focus")?.scrollIntoView({ block: "nearest" });
}

export class Warnings {
  private readonly summary = element("summary");
  private readonly list = element("ul");
  private readonly box = element(
    "details",
    { id: "warnings", open: true },
    this.summary,
    this.list,
  );

  constructor() {
    byId("help").before(this.box);
  }

  show({ recipe }: Draft): void {
    const warnings = recipe.warnings();
    this.box.hidden = warnings.length === 0;
    this.summary.textContent = counted(warnings.length, "warning");
    this.list.replaceChildren(...warnings.map(({ message }) => element("li", {}, message)));
  }
}
