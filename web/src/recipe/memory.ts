// Keeps the work through a reload, Back and Forward, and keeps the address on the level in view.
import type { Migung } from "migung";
import { problemOf } from "../engine/jobs";
import { type Choice, floorIndexOf, fragmentOf, linkTo, readFragment } from "./address";
import type { Desk } from "./desk";
import { type Typed, withText, type Work } from "./work";

const FIRST_DUNGEON = "#preset=ruin&seed=7";
/** Browsers refuse to rewrite the address as often as a slider moves. */
const ADDRESS_DELAY_MS = 250;
const STORE = `migung ${location.pathname}`;

/** Work as plain data. Each choice is a link's fragment. */
interface Note {
  choice: string;
  fallback?: string;
  typed: Typed[];
  floorIndex: number;
}

export interface Recalled {
  work: Work;
  floorIndex: number;
  /** Why the address was not taken. */
  refusal?: string;
}

function noteOf({ work, level, typing, floorIndex }: Desk): Note {
  const fallback: Choice | undefined = work.fallback ?? level;
  const typed = work.wrong.map(({ key, text }) => ({ key, text }));
  return {
    choice: fragmentOf(work.choice),
    fallback: fallback && fragmentOf(fallback),
    typed: typing ? [...typed, typing] : typed,
    floorIndex,
  };
}

function readNote(migung: Migung, { choice, fallback, typed, floorIndex }: Note): Recalled {
  const read = (fragment: string) => readFragment(migung, fragment, Infinity);
  const work = typed.reduce<Work>(withText, { choice: read(choice), wrong: [] });
  return { work: { ...work, fallback: fallback ? read(fallback) : undefined }, floorIndex };
}

function readLink(migung: Migung, fragment: string): Recalled {
  const work = { choice: readFragment(migung, fragment), wrong: [] };
  return { work, floorIndex: floorIndexOf(fragment) };
}

function recall(migung: Migung, note: Note | null): Recalled {
  try {
    return note ? readNote(migung, note) : readLink(migung, location.hash || FIRST_DUNGEON);
  } catch (error) {
    const refusal = `This link cannot be read. ${problemOf(error).message}`;
    return { ...readLink(migung, FIRST_DUNGEON), refusal };
  }
}

/** Storage may be forbidden or full. The history entry then still has all but the last moment. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function recallAtStart(migung: Migung): Recalled {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const stored = visit?.type === "reload" && withStorage((storage) => storage.getItem(STORE));
  return recall(migung, stored ? JSON.parse(stored) : history.state);
}

export function remember(desk: Desk): void {
  let timer: number | undefined;

  function cancelWriting(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function writeAddress(): void {
    cancelWriting();
    history.replaceState(noteOf(desk), "", desk.level && linkTo(desk.level));
  }

  desk.subscribe(() => {
    withStorage((storage) => {
      storage.removeItem(STORE);
      storage.setItem(STORE, JSON.stringify(noteOf(desk)));
    });
    // A link that cannot be read stays in the address, where it can be mended.
    if (!desk.refusal) timer ??= setTimeout(writeAddress, ADDRESS_DELAY_MS);
  });

  desk.beforeReplace(() => {
    writeAddress();
    history.pushState(history.state, "");
  });

  addEventListener("popstate", ({ state }) => {
    cancelWriting();
    const { work, floorIndex, refusal } = recall(desk.migung, state);
    if (refusal) desk.refuse(refusal);
    else desk.resume(work, floorIndex);
  });
}
