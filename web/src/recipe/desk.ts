// The page's model. It keeps what is being typed apart from the last level that worked.
import type { Migung } from "migung";
import type { Engine } from "../engine/engine";
import { problemOf } from "../engine/jobs";
import type { Floor } from "../level";
import type { Choice } from "./address";
import type { Draft } from "./draft";
import { placedIn } from "./retell";
import { Timeline } from "./timeline";
import {
  type Fault,
  faultOf,
  isSame,
  isSameWork,
  type Typed,
  valueOf,
  withChoice,
  withText,
  type Work,
} from "./work";

export type { Fault };

/** A box is taken to be finished after this long without a key. */
const TYPING_PAUSE_MS = 800;

/** What the map, the link and every copy or save follow. */
export interface Level extends Choice {
  floor: Floor;
}

export class Desk {
  /** The level in view. */
  level?: Level;
  /** The floor that was asked for, from 0. */
  floorIndex = 0;
  /** Why `choice` gives no level. */
  failure?: Fault;
  /** Why the last change, link or file was not taken. The next change clears it. */
  refusal?: Fault;
  /** The text of a box that is not finished, and so not applied. */
  typing?: Typed;
  /** Adds what waits for the next change, such as pinned rooms. */
  amend = (draft: Draft): Draft => draft;
  private readonly timeline: Timeline<Work>;
  private readonly listeners: (() => void)[] = [];
  private readonly levelListeners: ((level: Level) => void)[] = [];
  private readonly replaceListeners: (() => void)[] = [];
  private typingTimer?: number;
  private requests = 0;
  private answered = 0;

  /** Nothing is generated until `showFloor` or a change. */
  constructor(
    readonly migung: Migung,
    private readonly engine: Engine,
    work: Work,
  ) {
    this.timeline = new Timeline(work, isSameWork);
  }

  get work(): Work {
    return this.timeline.now;
  }

  /** What the controls stand for. It may not fit. */
  get choice(): Choice {
    return this.work.choice;
  }

  get problems(): Fault[] {
    const faults = this.work.wrong.map(({ fault }) => fault);
    return [this.refusal, ...faults, this.failure].filter((fault) => fault !== undefined);
  }

  get isBusy(): boolean {
    return this.typing !== undefined || this.answered !== this.requests;
  }

  /** Whether the controls hold something that the level in view lacks. */
  get isPending(): boolean {
    if (this.typing || this.work.wrong.length > 0) return true;
    return !this.level || !isSame(this.level, this.choice);
  }

  get canUndo(): boolean {
    return this.timeline.canUndo || this.typing !== undefined;
  }

  get canRedo(): boolean {
    return this.timeline.canRedo;
  }

  textOf(key: string): string {
    const { latest, wrong, choice } = this.work;
    const typed = [this.typing, latest, ...wrong].find((each) => each?.key === key);
    return typed?.text ?? valueOf(choice, key) ?? "";
  }

  problemAt(key: string): Fault | undefined {
    return this.problems.find((fault) => fault.key === key);
  }

  subscribe(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Calls back when another level or floor comes into view. */
  onLevel(listener: (level: Level) => void): void {
    this.levelListeners.push(listener);
  }

  /** Calls back just before `replace` takes the work away. */
  beforeReplace(listener: () => void): void {
    this.replaceListeners.push(listener);
  }

  /** Changes in a row with one `step` are undone together. If `make` throws, it gives false. */
  change(make: (choice: Choice) => Choice, step?: string): boolean {
    this.applyTyping();
    let choice: Choice;
    try {
      choice = make(this.choice);
    } catch (error) {
      this.refuse(problemOf(error).message);
      return false;
    }
    this.record(this.amended(withChoice(this.work, choice)), step);
    return true;
  }

  changeRecipe(make: (draft: Draft) => Draft, step?: string): boolean {
    return this.change(({ draft, seed }) => ({ draft: make(draft), seed }), step);
  }

  /** Puts a whole other recipe in the place of the work, wrong texts and all. */
  replace({ draft, seed }: Choice): void {
    this.applyTyping();
    const work = { choice: { draft, seed }, wrong: [] };
    if (!isSameWork(work, this.work)) for (const listener of this.replaceListeners) listener();
    this.record(work);
  }

  /** Takes up work that was put aside, on the floor that it showed. */
  resume(work: Work, floorIndex: number): void {
    this.applyTyping();
    this.floorIndex = floorIndex;
    this.record(work);
  }

  /** Sets one key's text at once. A wrong text stays until it is mended or undone. */
  edit(key: string, text: string): void {
    this.applyTyping();
    this.record(this.amended(withText(this.work, { key, text })), `edit ${key}`);
  }

  /** As `edit`, but only after a pause or `endStep`, since 3 is not meant on the way to 30. */
  type(key: string, text: string): void {
    if (this.typing?.key !== key) this.applyTyping();
    this.typing = { key, text };
    clearTimeout(this.typingTimer);
    this.typingTimer = setTimeout(() => this.applyTyping(), TYPING_PAUSE_MS);
    this.announce();
  }

  endStep(): void {
    this.applyTyping();
    this.timeline.endStep();
  }

  refuse(message: string): void {
    this.refusal = { message, key: null };
    this.announce();
  }

  undo(): void {
    this.applyTyping();
    this.timeline.undo();
    this.follow();
  }

  redo(): void {
    this.applyTyping();
    this.timeline.redo();
    this.follow();
  }

  showFloor(index: number): Promise<void> {
    this.floorIndex = index;
    return this.generate();
  }

  /** It starts again from before the first key, in case a slow hand's prefix was applied. */
  applyTyping(): void {
    const { typing } = this;
    if (!typing) return;
    this.typing = undefined;
    const step = `type ${typing.key}`;
    const start = this.timeline.startOf(step);
    this.record(
      { ...this.amended(withText(start, typing), start), fallback: start.fallback },
      step,
    );
  }

  private amended(work: Work, before = this.work): Work {
    const { draft, seed } = work.choice;
    if (isSame(work.choice, before.choice)) return work;
    return { ...work, choice: { draft: this.amend(draft), seed } };
  }

  private record(work: Work, step?: string): void {
    this.timeline.record(work, step);
    this.follow();
  }

  private follow(): void {
    this.refusal = undefined;
    void this.generate();
  }

  private async generate(): Promise<void> {
    const { work } = this;
    const request = ++this.requests;
    this.announce();
    const failure = await this.bringIntoView(work.choice, work);
    if (request !== this.requests) return;
    const fallback = work.fallback ?? this.level;
    if (failure && fallback) await this.bringIntoView(fallback, work);
    if (request !== this.requests) return;
    this.failure = failure?.key ? placedIn(this.textOf(failure.key), failure) : failure;
    this.floorIndex = this.level?.floor.source.floor ?? this.floorIndex;
    this.answered = request;
    this.announce();
  }

  /** A level that newer work has overtaken is still shown, so that the map moves during a drag. */
  private async bringIntoView({ draft, seed }: Choice, work: Work): Promise<Fault | undefined> {
    const source = { code: draft.recipe.code, seed: String(seed), floor: this.floorIndex };
    const reply = await this.engine.run("floor", source);
    if (!reply || source.floor !== this.floorIndex) return undefined;
    if ("problem" in reply) return faultOf(reply.problem);
    work.fallback = { draft, seed };
    const isNew = JSON.stringify(reply.result.source) !== JSON.stringify(this.level?.floor.source);
    const floor = this.level && !isNew ? this.level.floor : reply.result;
    this.level = { draft, seed, floor };
    if (isNew) for (const listener of this.levelListeners) listener(this.level);
    return undefined;
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }
}
