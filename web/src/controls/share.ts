// The buttons that take the level in view out of the page, and the line that says how it went.
import { byId } from "../dom";
import { problemOf } from "../engine/jobs";
import { linkTo } from "../recipe/address";
import type { Desk, Level } from "../recipe/desk";

export interface Outcome {
  done: string;
  /** Where it falls short of what was asked for. */
  note?: string;
}

const WITHOUT_EDITS = "This is the level in view, without the edits that have not taken effect.";

function say(...lines: (string | false | undefined)[]): void {
  byId("shared").textContent = lines.filter(Boolean).join("\n");
}

export async function copy(text: string, what: string): Promise<Outcome> {
  // A page served over plain HTTP has no clipboard.
  if (!navigator.clipboard) {
    prompt(`Copy ${what}:`, text);
    return { done: "" };
  }
  await navigator.clipboard.writeText(text);
  return { done: `Copied ${what}` };
}

/** Does something with the level in view, and reports it. */
export async function share(desk: Desk, action: (level: Level) => Promise<Outcome>): Promise<void> {
  const { level, isPending } = desk;
  if (!level) return say("There is no level yet.");
  say("Working…");
  try {
    const { done, note } = await action(level);
    say(done, isPending && WITHOUT_EDITS, note);
  } catch (error) {
    say(problemOf(error).message);
  }
}

export function setUpSharing(desk: Desk): void {
  byId("copy-link").onclick = () => share(desk, (level) => copy(linkTo(level), "the link"));
  const save = byId<HTMLButtonElement>("save");
  save.onclick = () =>
    import("../export/menu").then(
      ({ openMenu }) => save.popoverTargetElement ?? openMenu(save, desk),
      () => say("The menu did not load. Reload the page."),
    );
  // The report lies over the page, so it goes when the user moves on.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, ({ target }) => {
      if (target !== byId("shared")) say();
    });
  }
}
