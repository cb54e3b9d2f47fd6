import { describe, expect, it } from 'vitest';
import { Authority, secretFor } from '../../src/match/authority.js';
import { commitTo, faces } from '../../src/match/dice.js';
import { openMatch } from '../../src/match/replay.js';
import { presenceOf } from '../../src/room/presence.js';
import { FREE, World } from './simulation/world.js';

const BYTES = 'ab'.repeat(16);

function table(setup = { game: 'pig', settings: { goal: 200 } }) {
  const world = new World({ setup });
  const [host, guest, other] = world.playing('Mallory', 'Bo', 'Cy');
  const wireOf = (device) =>
    [...world.internet.wires].find(({ networks }) => networks[0] === device.network);
  const send = (end) => (message) => {
    end.send(typeof message === 'string' ? message : JSON.stringify(message));
    world.timeline.advance(50);
  };
  /** The host says what it likes to a guest, past its own checks. */
  const toGuest = (message) => send(wireOf(guest).ends[1])(message);
  const guestEnd = wireOf(guest).ends[0];
  return {
    world,
    host,
    guest,
    other,
    toGuest,
    fromGuest: send(guestEnd),
    forge: (...entries) => toGuest({ type: 'entries', from: guest.match.length, entries }),
    /** The roll that the host's committed secret and these bytes really give. */
    rollWith(bytes, secret = undefined) {
      const { match } = guest;
      const { rolls, standing, host: term } = match.last;
      secret ??= secretFor(host.identity, match, term.since, rolls);
      const dice = faces(match.game.dice, { match: match.digest, number: rolls, secret, bytes });
      return { type: 'roll', seat: standing.turn, dice, secret, bytes, next: commitTo('next') };
    },
    pass(device) {
      void device.play('hold');
      world.timeline.advance(100);
    },
    /** Keeps what the guest sends from the host's honest half, and hands it to the test. */
    intercept() {
      const sent = [];
      world.internet.tap = (text, from) =>
        from === guest.network ? (sent.push(JSON.parse(text)), []) : [text];
      return sent;
    },
    refusals() {
      const codes = [];
      world.internet.tap = (text) => {
        const { type, code } = JSON.parse(text);
        if (type === 'refused' || type === 'answer') codes.push(code);
        return [text];
      };
      return codes;
    },
  };
}

const blamed = (flaw) => expect.objectContaining({ host: 'Mallory', flaw });
const STOPPED = { state: 'failed', failure: 'unfair' };

describe('a dishonest host', () => {
  function asked() {
    const cheat = table();
    cheat.pass(cheat.host);
    const sent = cheat.intercept();
    void cheat.guest.play();
    return { ...cheat, bytes: sent[0].intent.bytes };
  }

  it('is not blamed for the honest roll', () => {
    const { guest, forge, rollWith, bytes } = asked();
    forge(rollWith(bytes));
    expect(guest.match.last).toMatchObject({ rolls: 1, mark: null });
    expect(guest.room.state.unfair).toBeUndefined();
  });

  it('cannot choose the dice', () => {
    const { guest, forge, rollWith, bytes } = asked();
    const roll = rollWith(bytes);
    forge({ ...roll, dice: [(roll.dice[0] % 6) + 1] });
    expect(guest.room.state.unfair).toEqual(blamed('dice'));
    expect(guest.room.state.connection).toEqual(STOPPED);
    expect(guest.match.last.rolls).toBe(0);
  });

  it('cannot swap its secret', () => {
    const { guest, forge, rollWith, bytes } = asked();
    forge(rollWith(bytes, 'cd'.repeat(16)));
    expect(guest.room.state.unfair).toEqual(blamed('secret'));
    expect(guest.match.last.rolls).toBe(0);
  });

  it('cannot commit anew once it has the bytes', () => {
    const { host, guest, forge } = asked();
    forge({ type: 'host', member: host.id, commit: commitTo('better') });
    expect(guest.room.state.unfair).toEqual(blamed('secret'));
  });

  it.each([
    [BYTES, 'forged'],
    ['', 'witness'],
  ])('cannot ignore a roller’s bytes for “%s”', (bytes, flaw) => {
    const { guest, forge, rollWith } = asked();
    forge(rollWith(bytes));
    expect(guest.room.state.unfair).toEqual(blamed(flaw));
  });

  it('cannot ignore a witness’s bytes, but for a mark that all can see', () => {
    for (const bytes of [BYTES, '']) {
      const { guest, forge, rollWith, intercept } = table();
      intercept();
      forge({ type: 'rolling', seat: 0, witness: guest.id });
      forge(rollWith(bytes));
      expect(guest.room.state.unfair).toEqual(bytes ? blamed('forged') : undefined);
      expect(guest.match.last.mark).toBe(bytes ? null : 'unwitnessed');
    }
  });

  it('cannot roll for itself without saying so first, or be its own witness', () => {
    const unannounced = table();
    unannounced.forge(unannounced.rollWith(BYTES));
    expect(unannounced.guest.room.state.unfair).toEqual(blamed('witness'));
    const { host, guest, forge } = table();
    forge({ type: 'rolling', seat: 0, witness: host.id });
    expect(guest.room.state.unfair).toEqual(blamed('witness'));
  });

  it('cannot pose as another host to go without a witness', () => {
    const { guest, other, forge } = table();
    forge({ type: 'host', member: other.id, commit: commitTo('mine') });
    expect(guest.room.state.unfair).toEqual(blamed('witness'));
  });

  it.each([
    ['hold', { type: 'move', seat: 0, move: 'hold', bytes: '' }],
    ['skip itself', { type: 'call', call: 'skip' }],
    ['ask another witness', { type: 'rolling', seat: 0, witness: null }],
  ])('cannot %s after seeing the roll', (_, entry) => {
    const { guest, forge, intercept } = table();
    const sent = intercept();
    forge({ type: 'rolling', seat: 0, witness: guest.id });
    expect(sent.filter(({ type }) => type !== 'pong')).toMatchObject([{ type: 'witness' }]);
    forge(entry);
    expect(guest.room.state.unfair).toEqual(blamed('witness'));
    expect(guest.match.last.plays).toBe(0);
  });

  it.each(['roll', 'hold'])('cannot %s for a guest’s seat', (move) => {
    const { host, guest, pass, forge, rollWith } = table();
    pass(host);
    forge(move === 'roll' ? rollWith(BYTES) : { type: 'move', seat: 1, move, bytes: BYTES });
    expect(guest.room.state.unfair).toEqual(blamed('forged'));
  });

  it('is found out even if it moved for a guest who was away', () => {
    const { world, host, guest, pass } = table();
    pass(host);
    guest.close();
    host.match.append({ type: 'move', seat: 1, move: 'hold', bytes: BYTES });
    guest.open();
    world.within(1000, () => world.agreed);
    expect(guest.room.state.unfair).toEqual(blamed('forged'));
  });

  it('cannot rewrite an entry that it has sent', () => {
    const { host, guest, pass, toGuest } = table();
    pass(host);
    toGuest({ type: 'entries', from: 1, entries: [{ type: 'call', call: 'skip' }] });
    expect(guest.room.state.unfair).toEqual({ host: 'Mallory', flaw: 'rewritten', entry: 1 });
    expect(guest.match.entries[1].move).toBe('hold');
  });

  it('cannot pass off another history as the match', () => {
    const { world, host, guest, toGuest } = table();
    world.roll();
    const ours = guest.match;
    const other = openMatch(ours.header);
    const authority = new Authority(other, host.identity, host.tab);
    authority.open();
    other.append({ type: 'move', seat: 0, move: 'hold', bytes: '' });
    toGuest({ type: 'match', header: other.header, from: 0, entries: other.entries, length: 2 });
    expect(guest.room.state.unfair).toEqual({ host: 'Mallory', flaw: 'rewritten', entry: 1 });
    expect(guest.room.state.setAside).toBe(ours);
  });

  it('gets no second try by reloading without its last roll', () => {
    const { world, host, guest } = table();
    host.save();
    const { saved } = host;
    world.roll();
    const first = guest.match.entries.at(-1);
    host.close();
    host.saved = saved;
    // It also turns a deaf ear to the members who would give the roll back.
    world.internet.tap = (text, _from, to) =>
      to === host.network && text.includes('"entries"') ? [] : [text];
    host.open();
    world.within(5000, () => world.agreed);
    expect(guest.room.state.unfair).toEqual(blamed('rewritten'));
    world.roll();
    expect(guest.match.entries.at(-1)).toEqual(first);
  });

  it('is left when it keeps sending what no host would', () => {
    const { guest, toGuest } = table();
    const seal = guest.match.seal;
    const junk = [
      '{',
      '{"type":"roster","roster":{}}',
      `"${'x'.repeat(90_000)}"`,
      '{"type":"entries","from":9,"entries":[]}',
    ];
    junk.forEach(toGuest);
    expect(guest.room.live).toBe(true);
    junk.slice(0, 2).forEach(toGuest);
    expect(guest.room.state.connection).toEqual({ state: 'failed', failure: 'bad-host' });
    expect(guest.match.seal).toBe(seal);
  });
});

describe('a dishonest guest', () => {
  const intent = (match, fields) => ({
    type: 'intent',
    intent: { match: match.header.id, at: match.last.plays, ...fields },
  });
  const roll = (match, bytes = BYTES) =>
    intent(match, { type: 'roll', commit: match.last.host.commit, bytes });

  it('cannot move for another seat', () => {
    const { host, fromGuest, refusals } = table();
    const codes = refusals();
    fromGuest(roll(host.match));
    fromGuest(intent(host.match, { type: 'move', move: 'hold', bytes: BYTES }));
    fromGuest({ type: 'request', number: 0, request: { type: 'remove-seat', seat: 0 } });
    expect(codes).toEqual(['not-your-turn', 'not-your-turn', 'not-host']);
    expect(host.match).toHaveLength(1);
    expect(host.room.state.roster.seats).toHaveLength(3);
  });

  it('cannot clear the scoreboard', () => {
    const { world, host, fromGuest, refusals } = table(FREE);
    world.roll(3);
    const { length } = host.match;
    const codes = refusals();
    fromGuest(intent(host.match, { type: 'call', call: 'clear' }));
    fromGuest({ type: 'entries', from: length, entries: [{ type: 'call', call: 'clear' }] });
    expect(codes).toEqual(['not-host']);
    expect(host.match).toHaveLength(length);
  });

  it('cannot name the dice, or roll with no bytes', () => {
    const { host, pass, fromGuest } = table();
    pass(host);
    const honest = roll(host.match);
    fromGuest({ ...honest, intent: { ...honest.intent, dice: [6] } });
    fromGuest(roll(host.match, ''));
    expect(host.match.last.rolls).toBe(0);
  });

  it('cannot repeat a roll, or hold in its place after seeing it', () => {
    const { host, pass, fromGuest, refusals } = table();
    pass(host);
    const codes = refusals();
    const tries = [
      roll(host.match),
      roll(host.match, 'cd'.repeat(16)),
      intent(host.match, { type: 'move', move: 'hold', bytes: BYTES }),
    ];
    tries.forEach(fromGuest);
    expect(codes).toEqual(['stale', 'stale']);
    expect(host.match.last.plays).toBe(2);
  });

  it('gets no second try by reloading without its last roll', () => {
    const { world, host, guest, pass } = table();
    pass(host);
    guest.save();
    const { saved } = guest;
    world.roll();
    guest.close();
    guest.saved = saved;
    guest.open();
    world.within(1000, () => world.agreed);
    expect(guest.match.last.rolls).toBe(1);
  });

  it('cannot hold play up as a witness, or witness unasked', () => {
    const { world, host, other, fromGuest, intercept } = table();
    intercept();
    void host.play();
    world.within(1100, () => other.match.last.rolls === 1);
    expect(other.match.last.mark).toBe('unwitnessed');
    world.internet.tap = (text) => [text];
    fromGuest({ type: 'witness', roll: 1, bytes: BYTES });
    expect(host.match.last.rolls).toBe(1);
  });

  it.each([
    ['malformed', '{"type":"intent"}'],
    ['oversized', JSON.stringify({ type: 'chat', text: 'x'.repeat(90_000) })],
    ['host-only', '{"type":"rejected","failure":"removed"}'],
    ['chat', '{"type":"request","number":0,"request":{"type":"chat","id":1,"text":"spam"}}'],
    ['heartbeat', '{"type":"ping"}'],
    ['alive', '{"type":"alive"}'],
  ])('is dropped for a flood of %s messages, and the game is untouched', (_, text) => {
    const { world, host, guest, other } = table();
    const [wire] = world.internet.wires;
    for (let count = 0; count < 200; count++) wire.ends[0].send(text);
    world.timeline.advance(100);
    expect(guest.room.state.connection.state).toBe('failed');
    expect(presenceOf(host.room.state, guest.id)).toBe('away');
    expect(other.room.live).toBe(true);
    expect(other.room.state.chat.length).toBeLessThanOrEqual(5);
    expect(host.match).toHaveLength(1);
  });
});

it('never takes valid moves for a flood, however fast', () => {
  const world = new World({ setup: FREE, delay: () => 0 });
  const [host, guest] = world.playing('Ann', 'Bo');
  const start = world.timeline.now;
  for (let rolls = 0; rolls < 1000; rolls++) {
    void (rolls % 2 ? guest : host).play();
    world.within(0, () => guest.match.last.rolls > rolls);
  }
  expect(world.timeline.now).toBe(start);
  expect(world.agreed).toBe(true);
});

it('asks each connected guest in turn to witness', () => {
  const { world, host, guest, other } = table(FREE);
  world.roll(12);
  const asked = host.match.entries.flatMap(({ witness }) => witness ?? []);
  expect(asked).toEqual([guest.id, other.id, guest.id, other.id]);
  expect(host.match.last.marked).toBe(0);
});

it('sends each guest at most 400 bytes a roll', () => {
  const { world, guest } = table(FREE);
  world.roll(999);
  let bytes = 0;
  world.internet.tap = (text, _from, to) => {
    if (to === guest.network && !/^\{"type":"p[io]ng"/.test(text)) bytes += Buffer.byteLength(text);
    return [text];
  };
  // The dearest kind: the host's own, which is announced first.
  world.roll();
  expect(guest.match.steps.at(-2).rolling).not.toBeNull();
  expect(bytes).toBeLessThanOrEqual(400);
});
