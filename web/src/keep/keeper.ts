// Pins rooms on the map. The level in view and its link stay as they are until the next change.
import { byId, element } from "../dom";
import { Engine } from "../engine/engine";
import type { Floor } from "../level";
import type { Desk, Level } from "../recipe/desk";
import type { Stage } from "../views/stage";
import { drawPinned } from "./marks";
import { Pins } from "./pins";
import "./keep.css";

const numbers = new Intl.ListFormat("en-GB");

/** People count rooms from 1, as the command's --keep does. */
function summaryOf(rooms: number[], { isChanged }: Pins): string {
  const list = numbers.format(rooms.map((room) => String(room + 1)));
  const kept = `Keeping ${rooms.length === 1 ? "room" : "rooms"} ${list}.`;
  const state = rooms.length > 0 ? kept : "Pick the rooms to keep.";
  return isChanged ? `${state} The link changes when you roll.` : state;
}

export class Keeper {
  private readonly engine = new Engine();
  private readonly note = element("p", { id: "keep-note", role: "status" });
  private readonly done = element("button", { onclick: () => this.setPicking(false) }, "Done");
  private readonly bar: HTMLElement;
  private pins: Pins;
  /** Those of other levels, so that undoing a roll brings its pins back. */
  private earlier: Pins[] = [];
  private isPicking = false;
  /** Each pick, and the roll, waits for the core's word on the picks before it. */
  private queue = Promise.resolve();

  constructor(
    private readonly desk: Desk,
    private readonly stage: Stage,
    private readonly start: HTMLButtonElement,
  ) {
    const onclick = () => void this.queue.then(() => byId("random-seed").click());
    const roll = element("button", { className: "primary", onclick }, "Roll the rest");
    this.bar = element("div", { id: "keep-bar" }, this.note, this.done, roll);
    byId("map-footer").before(this.bar);
    this.pins = new Pins(desk.level!.draft, desk.level!.floor.source);
    desk.amend = (draft) => this.pins.writeInto(draft);
    desk.onLevel((level) => this.follow(level));
    stage.onPick(({ floor, room }) => {
      if (this.isPicking && room !== undefined)
        this.queue = this.queue.then(() => this.pick(floor, room));
    });
    this.show();
  }

  setPicking(isPicking: boolean): void {
    this.isPicking = isPicking;
    this.show();
    (isPicking ? byId("map") : this.start).focus({ preventScroll: true });
  }

  private follow({ draft, floor }: Level): void {
    const isHere = (pins: Pins) => pins.isOn(floor.source);
    if (!isHere(this.pins)) {
      const left = this.pins.isChanged ? [this.pins] : [];
      this.pins = this.earlier.find(isHere) ?? new Pins(draft, floor.source);
      this.earlier = [...left, ...this.earlier.filter((pins) => !isHere(pins))];
    }
    this.show();
  }

  private async pick(floor: Floor, room: number): Promise<void> {
    const wanted = this.pins.toggle(floor, room);
    const reply = await this.engine.run("keep", { ...floor.source, rooms: wanted.added });
    if (!reply || !this.pins.isOn(floor.source)) return;
    if ("problem" in reply) return this.show(reply.problem.message);
    this.pins = wanted.heldBy(reply.result);
    this.show();
  }

  private show(refusal?: string): void {
    const { floor } = this.desk.level!;
    const rooms = this.pins.roomsOf(floor);
    // It floats over the map, where it could cover a room.
    this.start.hidden = this.isPicking;
    this.done.hidden = !this.isPicking;
    this.bar.hidden = !this.isPicking && rooms.length === 0 && !this.pins.isChanged;
    this.note.textContent = refusal ?? summaryOf(rooms, this.pins);
    this.note.classList.toggle("refusal", refusal !== undefined);
    this.stage.mark("pins", (painter, shown) => {
      if (shown === floor) for (const room of rooms) drawPinned(painter, floor.rooms[room]);
    });
  }
}
