const MOST_STEPS = 500;

/** A value, with those that undo and redo bring back. */
export class Timeline<Value> {
  private readonly past: Value[] = [];
  private future: Value[] = [];
  /** The name of the step that is still growing, such as a drag. */
  private openStep?: string;

  constructor(
    public now: Value,
    private readonly isSame: (a: Value, b: Value) => boolean,
  ) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The value from which a step starts, or started if it is still growing. */
  startOf(step: string): Value {
    return step === this.openStep ? this.past[this.past.length - 1] : this.now;
  }

  /** Values in a row with one `step` are undone together. A value like the last is no step. */
  record(value: Value, step?: string): void {
    const continues = step !== undefined && step === this.openStep;
    if (!continues && !this.isSame(value, this.now)) {
      if (this.past.push(this.now) > MOST_STEPS) this.past.shift();
      this.future = [];
      this.openStep = step;
    }
    this.now = value;
  }

  endStep(): void {
    this.openStep = undefined;
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: Value[], to: Value[]): void {
    this.endStep();
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.now);
    this.now = value;
  }
}
