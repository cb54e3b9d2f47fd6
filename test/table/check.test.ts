import { expect, test } from 'vitest';
import { verdictOn } from '../../src/table/room/check/verdict.js';

test.each([
  ['fails', 'works', 'works', 'no-broker', ['network', 'own-broker']],
  ['works', 'fails', 'works', 'anywhere', []],
  ['works', 'works', 'not-set', 'mostly', ['network', 'other-host', 'add-relay']],
  ['works', 'works', 'fails', 'mostly', ['network', 'other-host', 'mend-relay']],
  ['works', 'fails', 'not-set', 'nearby', ['network', 'add-relay']],
  ['works', 'local', 'fails', 'nearby', ['network', 'mend-relay']],
  ['works', 'works', 'local', 'nearby', []],
  ['works', 'local', 'not-set', 'nearby', ['add-relay']],
])('broker %s, STUN %s and relay %s is "%s"', (broker, stun, relay, verdict, advice) => {
  expect(verdictOn({ webrtc: 'works', broker, stun, relay })).toEqual({ verdict, advice });
});
