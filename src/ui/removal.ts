import type { ReactiveControllerHost } from 'lit';
import { after } from '../common/clock.js';
import { clock } from './clock.js';

/**
 * Calls `removed` once an element has left the page. A move in the DOM is a removal and an
 * insertion within one task, and does not count.
 */
export function onRemoval(host: ReactiveControllerHost, removed: () => void): void {
  let cancel: (() => void) | undefined;
  host.addController({
    hostConnected: () => cancel?.(),
    hostDisconnected: () => (cancel = after(clock, 0, removed)),
  });
}
