import assert from 'node:assert/strict';
import { verifyRecord } from '../../../src/match/record-reader.js';
import { writeRecord } from '../../../src/match/record.js';
import { HELD_MS } from './memory-network.js';
import { seeded } from './random.js';
import { RelayingInternet } from './relaying-internet.js';
import { World } from './world.js';

const SETUPS = [
  { game: 'pig', settings: { goal: 15, rounds: 2 }, capacity: 5 },
  { game: 'bobing', settings: { pool: 'short', laps: 5 }, capacity: 5 },
];

/** How soon play goes on after the host of a calm table is struck. */
const LIMITS = { lock: 2000, freeze: 6000, crash: 6000, tunnel: 6000, pair: 15_000 };

/**
 * A host plays on without its address where players chose so, or where it was offline as the broker
 * restarted. It finds out this soon after it can reach the broker again.
 */
const NOTICE_MS = 5000;

/**
 * One match among two to five people who keep tapping, whatever befalls them and their phones. With
 * `relay` the broker relays, about half of them have no direct route, and the others' routes fail.
 */
export function evening(seed, { relay = false } = {}) {
  const random = seeded(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const calm = seed % 3 === 0;
  const delay = () => (!calm && random() < 0.02 ? 1500 : 80) * random();
  const world = new World({ seed, setup: SETUPS[seed % 2], delay, fetchMs: (seed % 3) * 400 });
  if (relay) world.internet = new RelayingInternet(world.timeline, delay);
  const { timeline, internet } = world;
  const devices = world.join(...'ABCDE'.slice(0, 2 + ((seed >> 1) % 4)));
  for (const { options, network } of relay ? devices.filter(() => random() < 0.4) : []) {
    options.network = { walled: (network.walled = true) };
    internet.breakDirect(network, 0);
  }
  void devices[0].room.start();
  world.within(10_000, () => world.agreed);

  const story = [];
  const tell = (text) => story.push(`${((timeline.now - start) / 1000).toFixed(1)} ${text}`);
  const start = timeline.now;
  const check = (holds, what) => assert(holds, `${what}\n${story.join('\n')}`);
  const counts = {
    faults: 0,
    takeovers: 0,
    choices: 0,
    timed: 0,
    removals: 0,
    exits: 0,
    restarts: 0,
  };
  for (const device of devices) {
    Object.assign(device, {
      taps: 0,
      shown: new Set(),
      setAside: [],
      knewRemoved: new Set(),
      appendedAt: 0,
      beganAt: 0,
    });
  }

  let playsWithoutBroker = false;
  let mendedAt = 0;
  function noteAppend(device) {
    const unaware = !device.network.reachesBroker || timeline.now - mendedAt < NOTICE_MS;
    if (playsWithoutBroker && unaware) return;
    const { heldAt } = device.network;
    if (device.appendedAt < heldAt) device.beganAt = timeline.now;
    device.appendedAt = timeline.now;
    for (const other of devices) {
      // After a restart of the broker, its last holder appends until it hears, while the next gathers.
      const from = other.network.heldAt < heldAt ? device.beganAt : heldAt;
      const since = other !== device && other.appendedAt > from;
      const reachable = device.network.reachesBroker || other.network.reachesBroker;
      check(!since || !reachable, `${device.name} and ${other.name} append at once`);
    }
  }

  function watch(device) {
    const { room } = device;
    let last = room.match?.last;
    let state;
    room.changed.subscribe(() => {
      const { match, unfair, setAside, roster, hosting } = room.state;
      if (room.live && match && match.last !== last) {
        if (hosting && match.steps[match.length - 1] === last) noteAppend(device);
        if (match.last.entry?.dice) device.shown.add(match.seal);
      }
      last = match?.last;
      if (room.state === state) return;
      if (unfair) check(false, `An honest host was blamed: ${JSON.stringify(unfair)}`);
      if (setAside !== state?.setAside) device.setAside.push(setAside);
      if (hosting && !state?.hosting) tell(`${device.name} hosts`);
      for (const member of roster.removed) device.knewRemoved.add(member);
      if (
        room.live &&
        !device.out &&
        device.knewRemoved.has(roster.host) &&
        roster.host !== device.id
      )
        check(false, `${device.name} follows a removed host`);
      state = room.state;
    });
  }
  devices.forEach(watch);

  const troubled = new Set();
  const gone = new Set();
  const suffer = (device, fault, ms, mend) => {
    troubled.add(device);
    device[fault]();
    timeline.schedule(ms, () => {
      troubled.delete(device);
      tell(`${device.name} is back`);
      mendedAt = timeline.now;
      mend();
    });
  };
  const reopen = (device) => () => watch(device.open());
  const absence = () => pick([3000, 8000, 8000, 20_000, HELD_MS + 20_000]);
  const free = () => world.awake.filter((device) => !troubled.has(device) && !gone.has(device));
  const ask = (device, request) => {
    try {
      device.room.request(request);
    } catch (error) {
      if (!error.code) throw error;
    }
  };
  const faults = {
    reload: (device) => suffer(device, 'close', 300 + 2000 * random(), reopen(device)),
    close: (device) => suffer(device, 'close', 40_000 * random(), reopen(device)),
    crash: (device) => suffer(device, 'crash', 40_000 * random(), reopen(device)),
    freeze: (device, ms = absence()) => suffer(device, 'freeze', ms, () => device.recover()),
    tunnel: (device) => suffer(device, 'loseNetwork', absence(), () => device.recover()),
    lock: (device) => suffer(device, 'lock', absence(), () => device.unlock()),
    pair(device) {
      const ms = absence();
      const next = free().find((other) => other !== device);
      for (const sleeper of next ? [device, next] : [device]) faults.freeze(sleeper, ms);
    },
    drop: (device) => internet.cut(device.network),
    broker() {
      playsWithoutBroker ||= devices.some(
        ({ room, network }) => room.isAuthority && network.offline,
      );
      counts.restarts++;
      internet.stopBroker();
      timeline.schedule(15_000 * random(), () => {
        internet.brokerUp = true;
        mendedAt = timeline.now;
      });
    },
    // All go home, some early, and come back in any order.
    night() {
      for (const device of free()) {
        troubled.add(device);
        timeline.schedule(pick([0, 5000, 5000]), () =>
          suffer(device, 'close', 45_000 + 20_000 * random(), reopen(device)),
        );
      }
    },
    exit(device) {
      if (devices.length - gone.size < 3) return;
      gone.add(device);
      counts.exits++;
      device.room.leave();
    },
    remove() {
      const runner = free().find(({ room }) => room.hasControls && room.live);
      const victim = pick(devices);
      if (!runner || devices.length - gone.size < 3 || gone.has(victim)) return;
      if (victim === runner || victim.id === runner.room.state.roster.owner) return;
      gone.add(victim);
      tell(`${runner.name} removes ${victim.name}`);
      ask(runner, { type: 'remove', member: victim.id, forfeit: random() < 0.5 });
    },
  };

  function tap(device) {
    const { room, match } = device;
    const { connection, attendance, profile } = room.state;
    if (profile.hidden) return;
    if (['resume', 'no-broker'].includes(connection.pause) && random() < 0.1) {
      tell(`${device.name} resumes`);
      playsWithoutBroker ||= connection.pause === 'no-broker';
      ask(device, { type: 'resume' });
    }
    if (connection.pause === 'choosing' && room.hasControls) {
      counts.choices++;
      ask(device, { type: 'choose', seal: pick(attendance.copies).seal });
    }
    if (!room.live || !match || match.last.rolling) return;
    const { due, turn } = match.last.standing;
    if (due && room.isAuthority) room.call(due).catch(() => undefined);
    const seat = match.last.seats[turn];
    if (
      room.hasControls &&
      seat &&
      !seat.level &&
      !attendance.here.includes(seat.member) &&
      random() < 0.1
    )
      ask(device, { type: pick(['pass-over', 'stand-in']), seat: turn });
    if (!device.onTurn || room.pending) return;
    device.taps++;
    void device.play(match.game.moves.length > 0 && random() < 0.3 ? 'hold' : 'roll');
  }

  let calmSince = Infinity;
  function strike() {
    const victim = random() < 0.5 ? world.host : pick(devices);
    if (!free().includes(victim)) return;
    const fault = pick(Object.keys(faults));
    const timed =
      calm && victim === world.host && timeline.now - calmSince > 6000 && !victim.match.finished;
    counts.faults++;
    tell(`${fault} ${victim.name}`);
    faults[fault](victim);
    calmSince = Infinity;
    if (!timed || !LIMITS[fault] || free().length === 0) return;
    counts.timed++;
    const others = free();
    const goesOn = () =>
      others.every(
        ({ room, match }) =>
          room.live &&
          (room.state.roster.host !== victim.id || !troubled.has(victim) || match.finished),
      );
    check(timeline.until(goesOn, LIMITS[fault]), `Play did not go on in time`);
  }

  const agreed = () => troubled.size === 0 && internet.brokerUp && world.agreed;
  const told = () =>
    devices.every(({ room }) => !room.state.exiting || room.state.connection.failure);
  const settled = () => agreed() && told() && world.host.match.finished;
  for (let beat = 0; !settled(); beat++) {
    if (beat > 2000)
      check(
        false,
        `No end: ${devices.map(({ name, room }) => `${name} ${JSON.stringify(room.state.connection)}`)}`,
      );
    if (!agreed()) calmSince = Infinity;
    // A table that has been calm for a while is one whose next takeover can be timed.
    else if (calm && calmSince === Infinity && counts.faults < 4) {
      calmSince = timeline.now;
      timeline.advance(6001);
    }
    world.awake.forEach(tap);
    if (relay && random() < 0.1) internet.breakDirect(pick(devices).network, pick([0, 30_000]));
    // A fault strikes while messages are in flight.
    timeline.advance(100 * random());
    if (counts.faults < 4 && random() < 0.12) strike();
    timeline.advance(world.host?.room.live && troubled.size === 0 ? 250 : 1000);
  }

  const { match, room } = world.host;
  const { roster } = room.state;
  assert.deepEqual(verifyRecord(writeRecord(match)), { ok: true });
  const final = new Set(match.steps.map(({ head }) => head));
  for (const device of devices) {
    const { exiting, connection } = device.room.state;
    if (exiting || roster.removed.includes(device.id)) {
      check(['exited', 'removed'].includes(connection.failure), `${device.name} is still in`);
      check(!roster.members.some(({ id }) => id === device.id), `${device.name} is still a member`);
      continue;
    }
    // Removed in a copy that has itself been removed, it would be let in again.
    if (connection.failure === 'removed' && gone.has(device)) continue;
    check(!device.out, `${device.name} is out: ${connection.failure}`);
    const lost = [...device.shown].filter((head) => !final.has(head));
    check(
      lost.length === 0 || roster.chosen,
      `${device.name} lost a throw, and no choice was made`,
    );
    const kept = new Set(device.setAside.flatMap((aside) => aside?.steps.map(({ head }) => head)));
    check(
      lost.every((head) => kept.has(head)),
      `${device.name} was not told of a lost throw`,
    );
    for (const member of device.knewRemoved)
      check(roster.removed.includes(member), 'A removal was undone');
    // A computer's roll may be under way as its seat comes to be passed over.
    const played = match.steps.filter(
      ({ entry, seats, index }) =>
        (entry?.dice ?? entry?.move) &&
        seats[entry.seat].member === device.id &&
        !seats[entry.seat].level &&
        !(seats[entry.seat].passed && match.steps[index - 1].rolling),
    );
    check(played.length <= device.taps, `${device.name} played more than it tapped`);
  }
  const takeovers = match.entries.filter(({ type }) => type === 'host').length - 1;
  if (relay) Object.assign(counts, { directPaths: internet.opened, fallbacks: internet.broken });
  return { ...counts, takeovers, choices: roster.chosen ? 1 : 0, removals: roster.removed.length };
}

/** Plays the evenings of these seeds, and adds up what befell them. */
export async function evenings(
  first,
  last,
  { failed = (error) => assert.fail(error), relay } = {},
) {
  const totals = {};
  for (let seed = first; seed <= last; seed++) {
    try {
      for (const [name, count] of Object.entries(evening(seed, { relay })))
        totals[name] = (totals[name] ?? 0) + count;
    } catch (cause) {
      failed(new Error(`Seed ${seed}: ${cause.message}`, { cause }));
    }
    // Lets the players' promises settle, and the runner breathe.
    await new Promise(setImmediate);
  }
  return totals;
}
