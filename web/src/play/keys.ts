// The keys of one floor. A named key is kept, and a small one is used up by any small lock.
import type { Floor } from "../level";

export class Keys {
  /** By their locks, in the order that they were found. */
  readonly held: number[] = [];
  /** A lock may be on several doors, and takes only one small key. */
  private readonly undone = new Set<number>();

  constructor(private readonly floor: Floor) {}

  take(lock: number): void {
    this.held.push(lock);
  }

  opensFreely(lock: number): boolean {
    return this.isSmall(lock) ? this.undone.has(lock) : this.held.includes(lock);
  }

  /** Whether the lock opened. */
  tryOn(lock: number): boolean {
    if (this.opensFreely(lock)) return true;
    const small = this.held.findIndex((key) => this.isSmall(key));
    if (!this.isSmall(lock) || small < 0) return false;
    this.held.splice(small, 1);
    this.undone.add(lock);
    return true;
  }

  private isSmall(lock: number): boolean {
    return this.floor.locks[lock]?.name === null;
  }
}
