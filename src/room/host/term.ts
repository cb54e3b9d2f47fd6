import type { HostCore } from './core.js';
import type { Handover } from './handover.js';
import type { Pause } from './pause.js';
import type { Reload } from './reload.js';
import type { Routes } from './routes.js';
import type { Talk } from './talk.js';

/** A host with all its parts, as what answers the members needs it. */
export interface Term extends HostCore {
  readonly pause: Pause;
  readonly routes: Routes;
  readonly handover: Handover;
  readonly talk: Talk;
  readonly reload: Reload;
}
