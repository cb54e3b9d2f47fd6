import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SwitchedLink } from '../../src/net/paths/switched-link.js';
import { LATE_MS, PING_MS } from '../../src/room/timing.js';
import { seeded } from '../room/simulation/random.js';
import { Tab, Timeline } from '../room/simulation/timeline.js';
import { simulatedPath } from './paths.js';

/** A caller and a holder who have met at the relay. */
function meet(delay = () => 50) {
  const timeline = new Timeline();
  const relay = simulatedPath(timeline, delay, 'handshake');
  const state = { seeking: false, searches: 0 };
  const search = { miss: () => undefined };
  const seek = (_, missed) => {
    search.miss = missed;
    Object.assign(state, { seeking: true, searches: state.searches + 1 });
    return () => (state.seeking = false);
  };
  const ends = relay.ends.map((relayed, side) => {
    const options = { clock: new Tab(timeline), secret: 'ours', seek: side ? undefined : seek };
    const end = { link: new SwitchedLink(relayed, options), heard: [], paths: [], closed: false };
    end.link.listen({
      message: (text) => {
        end.heard.push(text);
        if (end.link.path !== (end.paths.at(-1) ?? 'relayed')) end.paths.push(end.link.path);
        if (text === 'ping') end.link.send('pong');
      },
      close: () => (end.closed = true),
    });
    return end;
  });
  function openDirect() {
    const direct = simulatedPath(timeline, delay, `certificates ${timeline.now}`);
    ends.forEach(({ link }, side) => link.join(direct.ends[side]));
    return direct;
  }
  /** Pings as a host does. */
  function chatter(ms) {
    for (let past = 0; past < ms; past += PING_MS) {
      ends[1].link.send('ping');
      timeline.advance(PING_MS);
    }
  }
  return { timeline, relay, ends, state, search, openDirect, chatter };
}

const side = fc.constantFrom(0, 1);
const sides = fc.constantFrom([0], [1], [0, 1]);
const ms = fc.nat(4000);
const steps = fc.array(
  fc.oneof(
    { weight: 8, arbitrary: fc.record({ send: side, text: fc.string({ minLength: 1 }) }) },
    { weight: 3, arbitrary: fc.record({ wait: fc.nat(100) }) },
    { weight: 2, arbitrary: fc.record({ wait: ms }) },
    { weight: 3, arbitrary: fc.constant({ open: true }) },
    fc.record({ stall: fc.constantFrom('direct', 'relay'), ms, sides }),
    fc.record({ die: sides }),
    fc.constant({ fail: true }),
  ),
  { minLength: 20, maxLength: 120, size: 'max' },
);

/** Answers with what each side sent. */
function play(pair, script, random) {
  const sent = [[], []];
  let direct;
  for (const step of script) {
    if (step.text) {
      // It looks like a frame of the link's own.
      const text = `${sent[step.send].length} 0 ${step.text}`;
      sent[step.send].push(text);
      pair.ends[step.send].link.send(text);
    }
    if (step.wait) pair.timeline.advance(step.wait * random());
    if (step.open && pair.state.seeking) direct = pair.openDirect();
    if (step.stall) ({ direct, relay: pair.relay })[step.stall]?.stall(step.ms, step.sides);
    if (step.die) direct?.die(step.die);
    if (step.fail) direct?.fail();
  }
  return { sent, direct };
}

test('whatever befalls the direct path, each message arrives once and in order', () => {
  let switches = 0;
  fc.assert(
    fc.property(steps, fc.nat(), (script, seed) => {
      const random = seeded(seed);
      const pair = meet(() => (random() < 0.05 ? 1500 : 200) * random());
      const { sent } = play(pair, script, random);
      pair.timeline.advance(60_000);
      expect(pair.ends.map(({ heard }) => heard)).toEqual([sent[1], sent[0]]);
      expect(pair.ends.map(({ closed }) => closed)).toEqual([false, false]);
      switches += pair.ends[0].paths.length;
    }),
    { seed: 19, numRuns: 500 },
  );
  expect(switches).toBeGreaterThan(500);
});

test('where the relay fails too, what arrives is the start of what was sent', () => {
  fc.assert(
    fc.property(steps, steps, fc.nat(), (before, after, seed) => {
      const random = seeded(seed);
      const pair = meet(() => 200 * random());
      const first = play(pair, before, random);
      pair.relay.fail();
      const second = play(pair, after, random);
      first.direct?.fail();
      second.direct?.fail();
      pair.timeline.advance(60_000);
      pair.ends.forEach(({ heard, closed }, side) => {
        const sent = [...first.sent[1 - side], ...second.sent[1 - side]];
        expect(heard).toEqual(sent.slice(0, heard.length));
        expect(closed).toBe(true);
      });
    }),
    { seed: 19, numRuns: 200 },
  );
});

test('a direct path takes over, and a quiet room then sends only its pings and pongs', () => {
  const { relay, ends, openDirect, chatter, state } = meet(() => 200);
  chatter(1000);
  const direct = openDirect();
  chatter(1000);
  const before = [relay.sent.length, direct.sent.length];
  chatter(10_000);
  expect([relay.sent.length, direct.sent.length]).toEqual([before[0], before[1] + 40]);
  expect(ends.map(({ paths }) => paths)).toEqual([['direct'], ['direct']]);
  expect(state.seeking).toBe(false);
});

test('when it dies with no sign, a ping is answered by the relay before it is late', () => {
  const { timeline, ends, openDirect, chatter } = meet(() => 200);
  const direct = openDirect();
  chatter(2000);
  direct.die();
  const pongs = ends[1].heard.length;
  ends[1].link.send('ping');
  expect(timeline.until(() => ends[1].heard.length > pongs, LATE_MS)).toBe(true);
  chatter(3000);
  expect(ends.map(({ link }) => link.path)).toEqual(['relayed', 'relayed']);
});

test('a path that recovers takes over again, and one that closes is sought anew', () => {
  const { ends, openDirect, chatter, state } = meet();
  const direct = openDirect();
  chatter(1000);
  direct.stall(5000);
  chatter(7000);
  expect(ends[0].paths).toEqual(['direct', 'relayed', 'direct']);
  direct.fail();
  chatter(4000);
  expect(state).toEqual({ seeking: true, searches: 2 });
});

test('a search that fails or hangs is made again, three times and ever later', () => {
  const { timeline, ends, state, search, openDirect, chatter } = meet();
  search.miss();
  timeline.advance(3000);
  expect(state).toEqual({ seeking: true, searches: 2 });
  timeline.advance(59_000);
  expect(state).toEqual({ seeking: false, searches: 2 });
  timeline.advance(1000);
  const direct = openDirect();
  chatter(1000);
  expect(ends[0].link.path).toBe('direct');

  direct.fail();
  timeline.advance(3_600_000);
  expect(state).toEqual({ seeking: false, searches: 6 });
});

test('a path that closes before it has joined is sought anew at once', () => {
  const { timeline, state, openDirect } = meet();
  openDirect().fail();
  timeline.advance(4000);
  expect(state).toEqual({ seeking: true, searches: 2 });
});

test('a direct link outlives the relay', () => {
  const { relay, ends, openDirect, chatter } = meet();
  openDirect();
  chatter(1000);
  relay.fail();
  chatter(5000);
  expect(ends[1].heard).toHaveLength(12);
  expect(ends.map(({ closed }) => closed)).toEqual([false, false]);
});

test('last words arrive though the direct path has just died', () => {
  const { timeline, ends, openDirect } = meet();
  const direct = openDirect();
  timeline.advance(500);
  direct.die();
  ends[1].link.send('goodbye');
  ends[1].link.close();
  timeline.advance(100);
  expect(ends[0]).toMatchObject({ heard: ['goodbye'], closed: true });
});

test('a direct path with somebody in the middle is refused, and is sent no message', () => {
  const { timeline, ends, chatter } = meet();
  const halves = ['caller’s', 'holder’s'].map((name) => simulatedPath(timeline, () => 5, name));
  const [near, far] = [halves[0].ends[1], halves[1].ends[0]];
  near.listen({ message: far.send, close: () => undefined });
  far.listen({ message: near.send, close: () => undefined });
  ends[1].link.join(halves[1].ends[1]);
  ends[0].link.join(halves[0].ends[0]);
  chatter(2000);
  expect(ends.map(({ paths }) => paths)).toEqual([[], []]);
  expect(halves.flatMap(({ sent }) => sent).join()).not.toMatch(/ping|pong/);
  expect(ends[1].heard).toHaveLength(4);
});

test.each(['nonsense', '7', '0 5 from the future'])('“%s” is passed on as no message', (frame) => {
  const { timeline, relay, ends } = meet();
  relay.ends[0].send(frame);
  timeline.advance(100);
  expect(ends[1].heard).toEqual([undefined]);
});

test('a peer that keeps talking and confirms nothing is dropped', () => {
  const { timeline, relay, ends } = meet();
  relay.ends[0].listen({ message: () => relay.ends[0].send('0'), close: () => undefined });
  for (let page = 0; page < 101; page++) ends[1].link.send('x'.repeat(80_000));
  timeline.advance(200);
  expect(ends[1].closed).toBe(true);
});
