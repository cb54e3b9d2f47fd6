import type { Report } from './engine/round-robin.js';
import type { Job, Message, Outcome } from './engine/worker.js';

/** The engine stops slow code itself, but not within one built-in call, such as a vast `sort`. */
const SILENT_SECONDS = 6;

/** `stuck` names those whose code was running when the worker fell silent. */
export type Ending = Outcome & { stuck?: string[]; stopped?: boolean };

/** The page's end of the worker, which it starts when there is a job. It does one job at a time. */
export class Runner {
  #worker?: Worker;
  #end?: (ending: Ending) => void;

  /** Never rejects. */
  run(job: Job, onReport?: (report: Report) => void): Promise<Ending> {
    if (this.#end) this.stop();
    return new Promise<Ending>((resolve) => {
      const worker = (this.#worker ??= new Worker(new URL('./engine/worker.ts', import.meta.url)));
      let [running, silence]: [string[], number] = [[], 0];
      // Ticks are counted, and not time, since a locked phone stops the worker too.
      const watch = setInterval(() => {
        if (running.length === 0 || ++silence < SILENT_SECONDS) return;
        this.#abandon({ stuck: running, fault: { kind: 'endless' } });
      }, 1000);
      this.#end = (ending) => {
        this.#end = undefined;
        clearInterval(watch);
        resolve(ending);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        this.#abandon({ broken: true });
      };
      worker.onmessage = ({ data }: MessageEvent<Message>) => {
        silence = 0;
        if (data.type === 'working') running = data.ids;
        if (data.type !== 'end') return data.type === 'alive' || onReport?.(data);
        return data.outcome.broken ? this.#abandon(data.outcome) : this.#end?.(data.outcome);
      };
      worker.postMessage(job);
    }).catch(() => ({ broken: true }));
  }

  /** Ends the job at once, and frees the worker's memory. */
  stop(): void {
    this.#abandon({ stopped: true });
  }

  #abandon(ending: Ending): void {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#end?.(ending);
  }
}
