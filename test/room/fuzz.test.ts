import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { verifyRecord } from '../../src/match/record-reader.js';
import { writeRecord } from '../../src/match/record.js';
import { mutationOf } from '../match/mutations.js';
import { FREE, World } from './simulation/world.js';

// These messages come after the signatures are checked, and real ones would take much of the time.
vi.mock('../../src/room/keys.js', () => import('./simulation/keys.js'));

function room(tap = undefined) {
  const world = new World({ setup: FREE });
  if (tap) world.internet.tap = tap;
  const [host, guest] = world.playing('Ann', 'Bo');
  world.roll(2);
  const [{ ends }] = world.internet.wires;
  return { world, host, guest, ends };
}

/** Real messages of every kind that a short evening brings, by who sent them. */
const samples = { host: [], guest: [] };
{
  const record = (text, from) => {
    samples[from.name === 'Ann' ? 'host' : 'guest'].push(JSON.parse(text));
    return [text];
  };
  const { world, host, guest } = room(record);
  guest.room.say('hello');
  guest.room.rename('Bob');
  guest.room.addSeat({ name: 'Child' });
  guest.room.request({ type: 'remove-seat', seat: 0 });
  world.timeline.advance(100);
  host.reload();
  world.within(5000, () => world.agreed);
}

const anything = (real) =>
  fc.array(
    fc.oneof(
      { weight: 8, arbitrary: mutationOf(real).map((message) => JSON.stringify(message)) },
      { weight: 1, arbitrary: fc.oneof(fc.json(), fc.string({ unit: 'binary' }), fc.uint8Array()) },
    ),
    { minLength: 1, maxLength: 4 },
  );

it('has real messages of both sides to mutate', () => {
  const kinds = (side) => new Set(samples[side].map(({ type }) => type)).size;
  expect(Math.min(kinds('host'), kinds('guest'))).toBeGreaterThanOrEqual(6);
});

it('leaves the host’s game untouched, whatever a guest sends out of turn', () => {
  fc.assert(
    fc.property(anything(samples.guest), (messages) => {
      const { world, host, ends } = room();
      const { plays } = host.match.last;
      for (const message of messages) ends[0].send(message);
      world.timeline.advance(100);
      expect(host.room.live).toBe(true);
      expect(host.match.last.plays).toBe(plays);
    }),
    { seed: 1, numRuns: 500 },
  );
});

/** What the guest now shows verifies. Unless the host has begun another match, nothing is lost. */
function expectSound(guest, before) {
  if (guest.match.digest === before.digest) expect(guest.match.includes(before)).toBe(true);
  expect(verifyRecord(writeRecord(guest.match))).toEqual({ ok: true });
}

const markOf = ({ digest, length, seal }) => ({ digest, length, seal });

it('leaves a guest with a sound log, whatever a host sends unasked', () => {
  fc.assert(
    fc.property(anything(samples.host), (messages) => {
      const { world, guest, ends } = room();
      const before = markOf(guest.match);
      for (const message of messages) ends[1].send(message);
      world.timeline.advance(100);
      expectSound(guest, before);
    }),
    { seed: 1, numRuns: 250 },
  );
});

it('leaves a guest with a sound log, whatever a host changes in the entries that are due', () => {
  /** The host throws, and its messages of entries pass through `change`. */
  function throwWith(change) {
    const { world, host, guest } = room();
    const before = markOf(guest.match);
    let sent = 0;
    world.internet.tap = (text, from) =>
      from.name === 'Ann' && text.includes('"entries"') ? [change(text, sent++)] : [text];
    void host.play();
    world.timeline.advance(100);
    expectSound(guest, before);
    return guest.match.last.rolls;
  }
  const due = [];
  expect(throwWith((text) => (due.push(JSON.parse(text)), text))).toBe(3);

  const rolls = [];
  const changes = due.map((message, at) => fc.tuple(fc.constant(at), mutationOf([message])));
  fc.assert(
    fc.property(fc.oneof(...changes), ([at, changed]) => {
      rolls.push(throwWith((text, sent) => (sent === at ? JSON.stringify(changed) : text)));
    }),
    { seed: 1, numRuns: 250 },
  );
  expect(rolls.filter((count) => count === 2).length, 'throws refused').toBeGreaterThan(125);
});
