import { after, type Clock } from './clock.js';
import { Emitter } from './emitter.js';

/*
 * The one way to fetch a part of the program after the first screen. What is needed goes through
 * `load`, and the reader is told while it fails. What play can do without goes through `preload`.
 */

const RETRY_MS = 2000;

export interface LoadOptions {
  /** Trying stops once this is false. */
  wanted?: () => boolean;
  /** Called after each failure. */
  failed?: () => void;
  /** Whether the caller shows the failure in the part's own place, so that the page need not. */
  shownInPlace?: () => boolean;
}

const failing = new Set<LoadOptions>();
const retryAsked = new Emitter();

/** Fires when `isLoadFailing` may have changed. */
export const loadsChanged = new Emitter();

/** Whether the page must say that something which it needs cannot be fetched. */
export const isLoadFailing = (): boolean =>
  [...failing].some(({ wanted, shownInPlace }) => (wanted?.() ?? true) && !shownInPlace?.());

/** Tries at once all that has failed. */
export const retryLoads = (): void => retryAsked.emit();

const nextTry = (clock: Clock) =>
  new Promise<void>((resolve) => {
    const now = () => {
      cancel();
      unsubscribe();
      resolve();
    };
    const cancel = after(clock, RETRY_MS, now);
    const unsubscribe = retryAsked.subscribe(now);
  });

/** Tries until `fetch` succeeds. Undefined where it is no longer wanted by then. */
export async function load<Loaded>(
  clock: Clock,
  fetch: () => Promise<Loaded>,
  options: LoadOptions = {},
): Promise<Loaded | undefined> {
  const { wanted = () => true, failed } = options;
  try {
    while (wanted()) {
      try {
        const loaded = await fetch();
        return wanted() ? loaded : undefined;
      } catch {
        failing.add(options);
        if (wanted()) failed?.();
        loadsChanged.emit();
        await nextTry(clock);
      }
    }
    return undefined;
  } finally {
    if (failing.delete(options)) loadsChanged.emit();
  }
}

/** One try, for what is fetched ahead of need or only decorates. Undefined where it fails. */
export const preload = <Loaded>(fetch: () => Promise<Loaded>): Promise<Loaded | undefined> =>
  fetch().catch(() => undefined);
