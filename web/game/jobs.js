// The queues of jobs for the workers, each of which runs a copy of the game's program.

import { crash, wake } from "./page.js";

let program;
const queues = new Map();

export function shareProgram(compiled) {
  program = compiled;
}

/** A worker gets one job at a time, so that those still waiting can be withdrawn. */
class Queue {
  waiting = new Set();
  #current = null;
  #isReady = false;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

  constructor() {
    this.#worker.onerror = (error) => crash(error.message ?? "a worker couldn't be loaded");
    this.#worker.onmessage = ({ data }) => {
      this.#current?.resolve(data);
      this.#current = null;
      this.#isReady = true;
      this.sendNext();
      wake();
    };
    this.#worker.postMessage(program);
  }

  sendNext() {
    const [ticket] = this.waiting;
    if (!ticket || !this.#isReady) return;
    this.waiting.delete(ticket);
    this.#current = ticket;
    this.#isReady = false;
    this.#worker.postMessage({ kind: ticket.kind, job: ticket.job }, [ticket.job.buffer]);
  }
}

export class Ticket {
  constructor(worker, kind, job) {
    if (!queues.has(worker)) queues.set(worker, new Queue());
    this.queue = queues.get(worker);
    this.kind = kind;
    this.job = job;
    this.result = new Promise((resolve) => (this.resolve = resolve));
    this.queue.waiting.add(this);
    this.queue.sendNext();
  }

  withdraw() {
    this.queue.waiting.delete(this);
  }
}

export function isWorker() {
  return typeof document === "undefined";
}

/** The worker's end. Its first message says that it is ready. */
export function serve(handle) {
  self.onmessage = ({ data }) => {
    const result = handle(data.kind, data.job);
    self.postMessage(result, [result.buffer]);
  };
  self.postMessage(null);
}
