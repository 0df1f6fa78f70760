// The page's side of the worker. Only the newest job matters, and none can freeze the tab.
import type { Jobs, Reply } from "./jobs";
import { startWorker } from "./start-worker";

/** A job that has run this long is not waited for once there is a newer one. */
const PATIENCE_MS = 400;

const BROKEN = { problem: { key: null, message: "The generator did not load. Reload the page." } };

interface Order {
  message: { name: keyof Jobs; input: unknown };
  resolve(reply: Reply<never> | undefined): void;
}

export class Engine {
  private worker?: Promise<Worker>;
  private running?: Order;
  private waiting?: Order;
  private impatience?: number;
  private isBroken = false;

  /** One that is not needed for the first map can leave its worker until its first job. */
  constructor({ isLazy = false } = {}) {
    if (!isLazy) this.worker = this.connect();
  }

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

  private connect(): Promise<Worker> {
    const fail = () => {
      this.isBroken = true;
      this.finish(BROKEN);
    };
    const starting = startWorker();
    starting.then((worker) => {
      worker.onmessage = ({ data }) => this.worker === starting && this.finish(data);
      worker.onerror = fail;
    }, fail);
    return starting;
  }

  private post({ message }: Order): void {
    this.worker ??= this.connect();
    this.withWorker((worker) => worker.postMessage(message));
  }

  private abandon(): void {
    this.withWorker((worker) => worker.terminate());
    this.worker = undefined;
    this.finish(undefined);
  }

  /** A worker that did not start has been answered for by `connect`. */
  private withWorker(use: (worker: Worker) => void): void {
    this.worker?.then(use, () => {});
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
    else this.post(this.running);
  }
}
