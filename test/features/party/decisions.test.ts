import { describe, expect, test } from 'vitest';
import { FINAL } from '../../../src/features/party/logic/code.js';
import { Hall, refusal, twoTables } from './hall.js';

const FULL = { settings: {} };
const callsIn = ({ entries }) => entries.flatMap(({ call }) => call ?? []);
const statuses = ({ organiser }) => organiser.tables.map(({ status }) => status);

/** Two tables of phones, at each of which two throws have been made. */
function underWay() {
  const party = twoTables(FULL);
  party.hall.start();
  for (const table of [1, 2]) party.hall.table(table).roll(2);
  return party;
}

/** The final of two champions, about to have its first throw. */
function atTheFinal() {
  const { hall } = twoTables();
  hall.start();
  hall.finishQuickly();
  hall.organiser.startFinal();
  const finalists = hall.organiser.plan.finalists.map((finalist) => hall.advance(finalist));
  hall.within(10_000, () => hall.organiser.table(FINAL).result);
  return { hall, finalists };
}

async function decide(hall, action) {
  action(hall.organiser);
  await hall.pass();
}

const undo = (hall) => decide(hall, (organiser) => organiser.undo());

describe('finishing early', () => {
  test('is taken back, and each table goes on from the throw where it stood', async () => {
    const { hall, one } = underWay();
    const before = one[1].match.last.state;
    await decide(hall, (organiser) => organiser.endEarly('now'));
    await decide(hall, (organiser) => organiser.endEarly('share'));
    expect(hall.organiser.table(1).result.unclaimed.xiucai).toBe(0);
    await undo(hall);
    expect(statuses(hall)).toEqual(['finished', 'finished']);
    await undo(hall);
    expect(statuses(hall)).toEqual(['playing', 'playing']);
    expect(one[1].match.last.state).toEqual(before);
    hall.table(1).roll();
    expect(hall.organiser.table(1).result.rolls).toBe(3);
  });

  test('changes one lap to five, and is taken back after the laps have run out', async () => {
    const { hall, one, two } = underWay();
    await decide(hall, (organiser) => organiser.endEarly(1));
    hall.table(2).roll();
    await decide(hall, (organiser) => organiser.endEarly(5));
    expect([one[0].match.last.state.limit.laps, two[0].match.finished]).toEqual([5, true]);
    await undo(hall);
    expect(one[0].match.last.state.limit.laps).toBe(1);
    await undo(hall);
    expect([one, two].map(([{ match }]) => match.last.state.limit)).toEqual([null, null]);
    expect(statuses(hall)).toEqual(['playing', 'playing']);
  });

  test('leaves alone a table that was out of reach until it had been taken back', async () => {
    const { hall, two } = underWay();
    two[0].loseNetwork();
    await decide(hall, (organiser) => organiser.endEarly('quick'));
    await undo(hall);
    two[0].recover();
    await hall.pass(20_000);
    expect([hall.organiser.table(2).connected, callsIn(two[0].match)]).toEqual([true, []]);
  });

  test('stops a quick finish where it is, and its throws stand', async () => {
    const { hall, one } = underWay();
    hall.organiser.endEarly('quick');
    hall.within(5000, () => one[0].match.last.rolls > 5);
    await undo(hall);
    const { rolls } = one[0].match.last;
    await hall.pass(10_000);
    expect(rolls).toBeGreaterThan(5);
    expect(hall.organiser.table(1).result).toMatchObject({ rolls, finished: false });
  });

  test.each(['now', 'quick', 1, 'share'])(
    'by %s touches no game that begins later',
    async (how) => {
      const { hall, one } = underWay();
      await decide(hall, (organiser) => organiser.endEarly(how));
      await decide(hall, (organiser) => organiser.void(1));
      expect(one[1].match).toBeUndefined();
      hall.start();
      await hall.pass(5000);
      expect([one[1].match.last.rolls, callsIn(one[1].match)]).toEqual([0, []]);
    },
  );

  test('reaches a game that has been started and has yet to report', async () => {
    const { hall } = twoTables();
    hall.organiser.start();
    await decide(hall, (organiser) => organiser.endEarly('now'));
    expect(statuses(hall)).toEqual(['finished', 'finished']);
  });

  test('is refused with no game under way, and for what is no ending', () => {
    const { hall } = twoTables();
    expect(refusal(() => hall.organiser.endEarly('now'))).toBe('not-playing');
    hall.start();
    for (const how of [0, 1.5, 100, 'soon', undefined])
      expect(refusal(() => hall.organiser.endEarly(how))).toBe('bad-setting');
  });
});

describe('a voided game', () => {
  test('comes back whole, after a reload and after a new start', async () => {
    const { hall, one } = underWay();
    const { seal } = one[0].match;
    await decide(hall, (organiser) => organiser.void(1));
    hall.reload();
    await hall.pass(5000);
    hall.start();
    await undo(hall);
    await undo(hall);
    expect(one.map(({ match }) => match.seal)).toEqual([seal, seal]);
    hall.table(1).roll(2);
    expect(hall.organiser.table(1).result.rolls).toBe(4);
  });

  test('comes back to a table that hears of the undo only after a reload', async () => {
    const { hall, two } = underWay();
    await decide(hall, (organiser) => organiser.void(2));
    two[0].loseNetwork();
    await undo(hall);
    hall.reload();
    two[0].recover();
    await hall.soon(() => two[0].match);
    expect(two[0].match.last.rolls).toBe(2);
  });

  test('can be counted again in place of the next, whose start cannot be taken back', async () => {
    const { hall, one } = underWay();
    const { result } = hall.organiser.table(1);
    await decide(hall, (organiser) => organiser.void(1));
    hall.start();
    hall.table(1).roll();
    expect(refusal(() => hall.organiser.undo())).toBe('not-playing');
    await decide(hall, (organiser) => organiser.accept(result));
    expect([one[1].match.seal, hall.organiser.table(1).result.seal]).toEqual([
      result.seal,
      result.seal,
    ]);
  });

  test('comes back to the phone that kept its real bowl', async () => {
    const hall = new Hall({ real: [1] });
    const keeper = await hall.keeper(1, ['Lin']);
    await keeper.enter('412233');
    await decide(hall, (organiser) => organiser.void(1));
    expect(keeper.bowl.state).toBe('idle');
    keeper.bowl.begin(['Lin']);
    await hall.pass();
    await undo(hall);
    expect(keeper.match.last.rolls).toBe(1);
  });
});

describe('the final', () => {
  test('waits to be started once it is voided, and does not play itself', async () => {
    const { hall, finalists } = atTheFinal();
    hall.organiser.endEarly('quick');
    hall.within(120_000, () => hall.organiser.champion);
    await decide(hall, (organiser) => organiser.void(FINAL));
    await hall.pass(20_000);
    expect([finalists[0].match, hall.organiser.champion]).toEqual([undefined, null]);
    await decide(hall, (organiser) => organiser.startFinal());
    expect(finalists[0].match.last.rolls).toBe(0);
  });

  test.each([1, 'now'])('has a winner when it is ended by %s', async (how) => {
    const { hall } = atTheFinal();
    await decide(hall, (organiser) => organiser.endEarly(how));
    while (!hall.table(FINAL).host.match.finished) hall.table(FINAL).roll();
    expect(['Ann', 'Bo', 'Cy']).toContain(hall.organiser.champion);
  });
});

describe('a reset', () => {
  test('keeps the set-up and who is seated, and nothing else', async () => {
    const { hall, finalists } = atTheFinal();
    hall.table(FINAL).roll();
    const before = hall.organiser.accounts;
    await decide(hall, (organiser) => organiser.reset());
    expect(hall.organiser).toMatchObject({
      status: 'lobby',
      plan: { tables: 2, settings: { pool: 'short' }, finalists: [] },
      tables: [{ players: [{ name: 'Ann' }, { name: 'Bo' }] }, { champion: null }],
    });
    expect([...hall.phones, ...finalists].filter(({ match }) => match)).toEqual([]);
    await undo(hall);
    expect(hall.organiser.accounts).toEqual(before);
    await decide(hall, (organiser) => organiser.reset());
    hall.organiser.configure(FULL);
    hall.start();
    await hall.pass(5000);
    expect(hall.organiser.tables.map(({ result }) => result.rolls)).toEqual([0, 0]);
    await undo(hall);
    expect(refusal(() => hall.organiser.undo())).toBe('not-playing');
  });

  test('seats a real bowl afresh, and asks about one whose rehearsal it never heard of', async () => {
    const hall = new Hall({ real: [1, 2] });
    const [heard, offline] = [await hall.keeper(1, ['Lin']), await hall.keeper(2, ['Mei'])];
    offline.loseNetwork();
    for (const keeper of [heard, offline]) await keeper.enter('412233');
    await hall.pass();
    await decide(hall, (organiser) => organiser.reset());
    offline.recover();
    await hall.pass(20_000);
    expect(heard.match.last).toMatchObject({ rolls: 0, seats: [{ name: 'Lin' }] });
    expect(hall.organiser).toMatchObject({
      status: 'lobby',
      questions: [{ result: { table: 2, rolls: 1 }, doubts: ['unasked'] }],
    });
  });
});

describe('a real bowl', () => {
  test.each([
    [{ pool: { xiucai: 9 } }, { key: 'xiucai', played: 32, planned: 9 }],
    [{ houseRules: { chase: true } }, { key: 'chase', played: undefined, planned: true }],
  ])(
    'that took an earlier set-up counts once its difference is accepted',
    async (settings, difference) => {
      const hall = new Hall({ ...FULL, real: [1] });
      const keeper = await hall.keeper(1, ['Lin']);
      keeper.loseNetwork();
      hall.organiser.configure({ settings });
      await keeper.enter('412233');
      keeper.recover();
      await hall.pass(20_000);
      const { questions, accounts } = hall.organiser;
      expect(questions).toMatchObject([{ differences: [difference] }]);
      expect(accounts[0]).toMatchObject({ people: [], disputed: 'waiting' });
      expect(keeper.bowl.reporter.instruction.counts).toBe(false);
      hall.organiser.accept(questions[0].result);
      expect(hall.organiser.accounts[0]).toMatchObject({
        people: [{ name: 'Lin' }],
        differs: true,
      });
    },
  );

  test('locks no counts and holds up no final before its first throw, and takes up new ones', async () => {
    const hall = new Hall({ real: [1, 2] });
    const keeper = await hall.keeper(1, ['Lin']);
    hall.start();
    await decide(hall, (organiser) => organiser.configure(FULL));
    expect([keeper.match.header.rules.pool.xiucai, hall.organiser.canCallFinal]).toEqual([
      32,
      true,
    ]);
  });

  test('is not shut out by a stray throw from another phone', async () => {
    const hall = new Hall({ real: [1] });
    const [stray, keeper] = [await hall.keeper(1, ['Oops']), await hall.keeper(1, ['Lin'])];
    await stray.enter('112233');
    await hall.pass();
    await keeper.enter('412233', '444423');
    await hall.pass();
    await decide(hall, (organiser) => organiser.accept(organiser.questions[0].result));
    expect(hall.organiser.table(1).result.seal).toBe(keeper.match.seal);
    expect([stray.bowl.state, hall.organiser.questions]).toEqual(['idle', []]);
  });

  test('goes on from its last reported throw on another phone, if the organiser agrees', async () => {
    const hall = new Hall({ real: [1], tables: 1 });
    const first = await hall.keeper(1, ['Lin', 'Mei']);
    await first.enter('412233', '444423');
    await hall.pass();
    first.loseNetwork();
    await first.enter('112233', '112233', '112233');
    hall.reload();
    const second = await hall.keeper(1);
    const ask = async () => (
      second.bowl.ask(),
      await hall.pass(),
      hall.organiser.callers.requests[0]
    );
    hall.organiser.callers.turnDown(await ask());
    await hall.pass();
    expect(second.bowl.state).toBe('idle');
    hall.organiser.allowKeeper(await ask());
    await hall.pass();
    await second.enter('441233');
    first.recover();
    await hall.pass(20_000);
    expect(hall.organiser.table(1).result).toMatchObject({ rolls: 3, seal: second.match.seal });
    expect(first.bowl.state).toBe('idle');
    await decide(hall, (organiser) => organiser.endEarly('now'));
    hall.organiser.startFinal();
    expect(hall.advance(hall.organiser.plan.finalists[0]).identity).toBe(second.bowl.identity);
  });
});

describe('closed accounts', () => {
  async function finished() {
    const hall = new Hall({ real: [1], tables: 1, settings: { pool: 'final', firstWins: true } });
    const keeper = await hall.keeper(1, ['Lin']);
    await keeper.enter('444423');
    await hall.pass();
    return { hall, keeper };
  }

  test('change only when the organiser accepts it, through a reload too', async () => {
    const { hall, keeper } = await finished();
    const people = () => hall.organiser.accounts[0].people.map(({ name }) => name);
    hall.organiser.closeAccounts();
    await keeper.enter('undo');
    await hall.pass();
    hall.reload();
    expect([people(), hall.organiser.questions]).toMatchObject([['Lin'], [{ about: 'change' }]]);
    hall.organiser.decline(hall.organiser.questions[0]);
    expect([people(), hall.organiser.accounts[0].disputed]).toEqual([['Lin'], 'declined']);
    await keeper.enter('112233');
    await hall.pass(10_000);
    hall.organiser.accept(hall.organiser.questions[0].result);
    expect(people()).toEqual([]);
    hall.organiser.undo();
    expect(people()).toEqual(['Lin']);
    expect(refusal(() => hall.organiser.void(1))).toBe('not-playing');
    hall.organiser.undo(hall.organiser.books.party.decisions[0]);
    expect([hall.organiser.plan.closed, people()]).toEqual([undefined, []]);
  });

  test('are not needed for the organiser to see a change after the final is called', async () => {
    const { hall, keeper } = await finished();
    hall.organiser.startFinal();
    await keeper.enter('undo');
    await hall.pass();
    expect(hall.organiser.books.amended).toEqual([1]);
  });
});
