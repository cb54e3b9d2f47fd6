import { expect, it } from 'vitest';
import { total } from '../../../src/games/bobing/rules/prizes.js';
import { sumOf, wonAt } from '../../../src/features/party/logic/accounts.js';
import { FINAL } from '../../../src/features/party/logic/code.js';
import { HELD_MS } from '../../room/simulation/memory-network.js';
import { seeded } from '../../room/simulation/random.js';
import { Hall } from './hall.js';

const EVENINGS = Number(process.env.PARTIES ?? 12);

/** People keep tapping, whatever befalls their phones, the broker and the organiser. */
async function evening(seed, tables, seats) {
  const random = seeded(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const hall = new Hall(
    { tables, seats, title: 'Moon' },
    () => (random() < 0.02 ? 1500 : 80) * random(),
  );
  const { timeline, internet } = hall;
  const stage = hall.stage();
  for (let seat = 0; seat < seats; seat++) {
    for (let table = 1; table <= tables; table++) hall.phone(table, `Guest ${table}.${seat}`);
    timeline.advance(500);
  }
  hall.within(60_000, () =>
    hall.organiser.tables.every(
      ({ players }) => players.filter(({ here }) => here).length === seats,
    ),
  );
  hall.organiser.start();
  hall.within(20_000, () => hall.organiser.tables.every(({ result }) => result));

  const troubled = new Set();
  const counts = { faults: 0, organiser: 0 };
  const absence = () => pick([3000, 8000, 8000, 20_000, HELD_MS + 20_000]);
  const suffer = (device, fault, ms, mend) => {
    troubled.add(device);
    device[fault]();
    timeline.schedule(ms, () => troubled.delete(device) && mend());
  };
  const faults = {
    reload: (device) => suffer(device, 'close', 300 + 2000 * random(), () => device.open()),
    crash: (device) => suffer(device, 'crash', 40_000 * random(), () => device.open()),
    freeze: (device) => suffer(device, 'freeze', absence(), () => device.recover()),
    tunnel: (device) => suffer(device, 'loseNetwork', absence(), () => device.recover()),
    drop: (device) => internet.cut(device.network),
  };
  const ofPhones = {
    ...faults,
    lock: (device) => suffer(device, 'lock', absence(), () => device.unlock()),
    pair(device) {
      const next = device.world.awake.find((other) => other !== device && !troubled.has(other));
      for (const sleeper of next ? [device, next] : [device]) faults.freeze(sleeper);
    },
  };
  const ofDesk = {
    ...faults,
    replace: (desk) => suffer(desk, 'crash', 20_000 * random(), () => hall.newDesk()),
    broker() {
      internet.stopBroker();
      timeline.schedule(15_000 * random(), () => (internet.brokerUp = true));
    },
  };

  function tap(phone) {
    const { room, match } = phone;
    const { connection, attendance, profile } = room.state;
    const ask = (request) => {
      try {
        room.request(request);
      } catch (error) {
        if (!error.code) throw error;
      }
    };
    if (profile.hidden) return;
    if (['resume', 'no-broker'].includes(connection.pause) && random() < 0.1)
      ask({ type: 'resume' });
    if (connection.pause === 'choosing' && room.hasControls)
      ask({ type: 'choose', seal: pick(attendance.copies).seal });
    if (!room.live || !match || match.last.rolling) return;
    const { turn } = match.last.standing;
    const seat = match.last.seats[turn];
    if (room.hasControls && seat && !seat.level && !attendance.here.includes(seat.member))
      ask({ type: pick(['pass-over', 'stand-in']), seat: turn });
    if (phone.onTurn && !room.pending) void phone.play();
  }

  async function playOut(numbers) {
    const worlds = numbers.map((number) => hall.table(number));
    const isCounted = (world) => {
      const { result } = hall.organiser.table(world.table);
      return world.agreed && world.host.match?.finished && result?.seal === world.host.match.seal;
    };
    for (
      let beat = 0;
      troubled.size > 0 || !internet.brokerUp || !worlds.every(isCounted);
      beat++
    ) {
      if (beat > 4000) {
        const late = worlds
          .filter((world) => !isCounted(world))
          .map(({ table, devices }) => ({
            phones: devices.map(({ room, match, party }) => [
              room.state.connection,
              match?.length,
              party.reporter?.away,
            ]),
            counted: hall.organiser.table(table).result?.length,
          }));
        const { reach, refusals } = hall.organiser;
        throw new Error(`Seed ${seed} has no end: ${JSON.stringify({ reach, refusals, late })}`);
      }
      const striking = beat < 100;
      for (const world of worlds) {
        world.awake.forEach(tap);
        if (!striking || random() > 0.04) continue;
        const victim = random() < 0.5 ? world.host : pick(world.awake);
        if (!victim || troubled.has(victim)) continue;
        counts.faults++;
        pick(Object.values(ofPhones))(victim);
      }
      if (striking && random() < 0.05 && !troubled.has(hall.desk)) {
        counts.organiser++;
        pick(Object.values(ofDesk))(hall.desk);
      }
      timeline.advance(200 + 100 * random());
      if (beat % 50 === 0) await new Promise(setImmediate);
    }
    return worlds.map(({ host }) => host.match);
  }

  const matches = await playOut(hall.organiser.tables.map(({ number }) => number));
  const championOf = ({ last }) => last.seats[last.standing.winners[0]].name;
  // A table may have finished in two copies, so the first word of its end need not be the last.
  hall.within(30_000, () =>
    stage.standings.tables.every(
      ({ status, leader }, at) => status === 'finished' && leader.name === championOf(matches[at]),
    ),
  );
  expect(hall.organiser.tables.map(({ players }) => players.map(({ score }) => score))).toEqual(
    matches.map(({ last }) => last.state.tallies.map(total)),
  );

  hall.organiser.startFinal();
  for (const finalist of hall.organiser.plan.finalists) hall.advance(finalist);
  hall.within(60_000, () => hall.organiser.table(FINAL).result);
  const [final] = await playOut([FINAL]);
  hall.within(
    60_000,
    () => stage.standings.final?.finished && hall.organiser.tables.every(({ result }) => result),
  );
  expect(final.header.seats.map(({ name }) => name)).toEqual(matches.map(championOf));
  expect(hall.organiser).toMatchObject({
    status: 'finished',
    champion: championOf(final),
    plan: { title: 'Moon' },
    refusals: [],
  });
  expect(sumOf(hall.organiser.accounts.flatMap(wonAt)).count).toBe(17 * tables + 1);
  return {
    ...counts,
    takeovers: matches.flatMap(({ entries }) =>
      entries.filter(({ type }) => type === 'host').slice(1),
    ).length,
  };
}

it('counts 30 tables of 12 and their final through every fault', { timeout: 600_000 }, async () => {
  const { faults, organiser, takeovers } = await evening(1, 30, 12);
  expect(faults).toBeGreaterThan(60);
  expect(organiser).toBeGreaterThan(1);
  expect(takeovers).toBeGreaterThan(15);
});

it(
  `counts ${EVENINGS} small parties through every fault`,
  { timeout: 20_000 * EVENINGS },
  async () => {
    let struck = 0;
    for (let seed = 1; seed <= EVENINGS; seed++) struck += (await evening(seed, 3, 3)).organiser;
    expect(struck).toBeGreaterThan(2 * EVENINGS);
  },
);
