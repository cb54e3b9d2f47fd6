import { oncePageListens } from './page-listens.js';

/** Every `code` of a `dicebowl-error`. The manifest is written from it, and the manual explains each. */
export type ErrorCode =
  | 'bad-attribute'
  | 'strategy'
  | 'storage'
  | 'broker'
  | 'no-route'
  | 'no-webrtc'
  | 'version'
  | 'locked'
  | 'removed'
  | 'room-full'
  | 'other-game'
  | 'dropped'
  | 'bad-host'
  | 'unfair'
  | 'bad-report';

/** The detail of `dicebowl-error`. `message` is in the reader's language. */
export interface Problem {
  code: ErrorCode;
  message: string;
}

/** Fires a public event, which bubbles and crosses shadow roots. An error waits for the page's scripts. */
export function emit<Type extends Extract<keyof GlobalEventHandlersEventMap, `dicebowl-${string}`>>(
  target: EventTarget,
  type: Type,
  detail: GlobalEventHandlersEventMap[Type]['detail'],
): void {
  const fire = () =>
    target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  if (type === 'dicebowl-error') oncePageListens(fire);
  else fire();
}
