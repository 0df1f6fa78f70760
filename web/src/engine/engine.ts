// The page's side of the worker. Only the newest job matters, and none can freeze the tab.
import type { Jobs, Reply } from "./jobs";

/** A job that has run this long is not waited for once there is a newer one. */
const PATIENCE_MS = 400;

const BROKEN = { problem: { key: null, message: "The generator did not load. Reload the page." } };

interface Order {
  message: { name: keyof Jobs; input: unknown };
  resolve(reply: Reply<never> | undefined): void;
}

export class Engine {
  private worker = this.startWorker();
  private running?: Order;
  private waiting?: Order;
  private impatience?: number;
  private isBroken = false;

  /** Gives nothing if a newer job took its place. */
  run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[1],
  ): Promise<Reply<ReturnType<Jobs[Name]>> | undefined> {
    return new Promise((resolve) => {
      this.waiting?.resolve(undefined);
      this.waiting = { message: { name, input }, resolve };
      if (this.running) this.impatience ??= setTimeout(() => this.abandon(), PATIENCE_MS);
      else this.startNext();
    });
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.finish(data);
    worker.onerror = () => {
      this.isBroken = true;
      this.finish(BROKEN);
    };
    return worker;
  }

  private abandon(): void {
    this.worker.terminate();
    this.worker = this.startWorker();
    this.finish(undefined);
  }

  private finish(reply: Reply<never> | undefined): void {
    clearTimeout(this.impatience);
    this.impatience = undefined;
    this.running?.resolve(reply);
    this.startNext();
  }

  private startNext(): void {
    this.running = this.waiting;
    this.waiting = undefined;
    if (!this.running) return;
    if (this.isBroken) this.finish(BROKEN);
    else this.worker.postMessage(this.running.message);
  }
}
