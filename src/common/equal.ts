export { dequal as isEqual } from 'dequal';

/** `before`, where `now` holds the very same things, so that a reader can tell by identity. */
export const unlessSame = <Value extends object>(now: Value, before: Value | undefined): Value =>
  before && Object.entries(now).every(([key, value]) => value === before[key as keyof Value])
    ? before
    : now;
