import { describe, expect, it } from 'vitest';
import { verifyRecord } from '../../src/match/record-reader.js';
import { writeRecord } from '../../src/match/record.js';
import { IDLE_MS } from '../../src/room/timing.js';
import { FREE, PIG, World } from './simulation/world.js';

const refusal = (code) => expect.objectContaining({ code });
const throwFor = (seat) => ({ move: 'roll', seat });
const lent = ({ match }) => match.last.seats.map(({ level, passed }) => Boolean(level ?? passed));
const playing = ({ match }) => match.last.seats.filter(({ left }) => !left).map(({ name }) => name);

function family(setup = FREE) {
  const world = new World({ setup });
  const [ann, bo, cy] = world.playing('Ann', 'Bo', 'Cy');
  /** What a play, or a guest's request, comes to. */
  const played = async (device, play) => {
    const done = device.play(play);
    world.timeline.advance(1500);
    await done;
    return device.outcomes.at(-1);
  };
  const asked = (device, request) => {
    let answer = 'unanswered';
    device.room.request(request, (code) => (answer = code));
    world.timeline.advance(100);
    return answer;
  };
  return { world, ann, bo, cy, played, asked, time: world.timeline };
}

describe('a throw in a player’s place', () => {
  it.each(['here', 'away'])('is theirs, witnessed and marked, while they are %s', async (where) => {
    const { world, ann, bo, cy, played } = family();
    world.roll();
    if (where === 'away') bo.close();
    const step = cy.match.steps[await played(ann, throwFor(1))];
    expect(step).toMatchObject({ entry: { type: 'roll', seat: 1, proxy: true }, mark: null });
    expect(step.standing.turn).toBe(2);
    if (where === 'away') bo.open();
    world.within(2000, () => world.agreed);
    expect([bo.room.state.unfair, cy.room.state.unfair]).toEqual([undefined, undefined]);
    expect(verifyRecord(writeRecord(bo.match))).toEqual({ ok: true });
  });

  it('is refused without the controls, for another seat, and where a turn has choices', async () => {
    const { world, ann, cy, played, time } = family();
    world.roll();
    time.advance(IDLE_MS);
    expect(await played(cy, throwFor(1))).toBe('not-host');
    expect(await played(ann, throwFor(2))).toBe('not-your-turn');
    const pig = family(PIG);
    expect(await pig.played(pig.ann, throwFor(0))).toBe('not-playing');
  });

  it('stays marked when another host has to finish it', () => {
    const { world, ann, bo, cy } = family();
    world.roll();
    void ann.play(throwFor(1));
    world.within(100, () => bo.match.last.rolling && cy.match.last.rolling);
    ann.crash();
    world.within(15_000, () => world.agreed && cy.match.last.rolls === 2);
    expect(bo.match.last).toMatchObject({ entry: { seat: 1, proxy: true }, mark: 'redone' });
  });

  it('cannot be passed off as the player’s own, nor the other way round', async () => {
    const { world, ann, played } = family();
    world.roll(2);
    const own = ann.match.length;
    const index = await played(ann, throwFor(2));
    const { entries } = ann.match;
    expect(ann.match.upTo(index - 1).append({ ...entries[index - 1], proxy: undefined })).toBe(
      'witness',
    );
    expect(ann.match.upTo(own - 1).append({ ...entries[own - 1], proxy: true })).toBe('witness');
  });
});

describe('a host who is on turn and does nothing', () => {
  const skip = ({ match }) => ({ type: 'call', call: 'skip', match: match.header.id });

  it.each([
    ['skipped once', FREE, skip],
    ['passed over', PIG, () => ({ type: 'pass-over', seat: 0 })],
  ])('can be %s by another player, but only after the wait', (_, setup, request) => {
    const { world, bo, cy, asked, time } = family(setup);
    time.advance(IDLE_MS - 1000);
    expect(asked(cy, request(cy))).toBe('not-host');
    time.advance(1000);
    expect(asked(cy, request(cy))).toBeUndefined();
    world.within(100, () => bo.onTurn);
    expect(asked(cy, skip(cy))).toBe('not-host');
  });

  it('can be thrown for', async () => {
    const { ann, cy, played, time } = family();
    time.advance(IDLE_MS);
    const index = await played(cy, throwFor(0));
    expect(ann.match.steps[index].entry).toMatchObject({ seat: 0, proxy: true });
  });

  it('gives the others no further powers, and a watcher none', () => {
    const { world, ann, cy, asked, time } = family();
    const screen = world.device('TV', { screen: true });
    time.advance(IDLE_MS);
    expect(asked(screen, skip(screen))).toBe('not-host');
    expect(asked(cy, { type: 'pass-over', seat: 1 })).toBe('not-host');
    expect(() => asked(cy, { ...skip(cy), call: 'clear' })).toThrow(refusal('not-host'));
    expect(ann.match.last.plays).toBe(0);
  });

  it('once passed over, does not leave the table waiting for the next idle player', () => {
    const { world, ann, cy, asked, time } = family();
    for (const seat of [0, 1]) {
      time.advance(IDLE_MS);
      expect(asked(cy, { type: 'pass-over', seat })).toBeUndefined();
    }
    world.roll();
    ann.ask('take-back');
    expect(lent(cy)).toEqual([false, true, false]);
  });
});

describe('a child on a parent’s phone', () => {
  function withChild() {
    const table = family();
    table.bo.ask('add-seat', { name: 'Kid' });
    return table;
  }

  it.each(['stand-in', 'pass-over'])('stays under a %s while the parent plays', (type) => {
    const { world, ann, bo, time } = withChild();
    ann.ask(type, { seat: 3 });
    bo.ask('take-back');
    bo.reload();
    time.advance(2000);
    world.roll(2);
    expect(lent(ann)).toEqual([false, false, false, true]);
    bo.ask('take-back', { seat: 3 });
    expect(lent(ann)).toEqual([false, false, false, false]);
  });

  it('goes and comes back with the phone', () => {
    const { world, ann, bo, time } = withChild();
    bo.close();
    time.advance(100);
    ann.ask('stand-in', { seat: 1 });
    expect(lent(ann)).toEqual([false, true, false, true]);
    bo.open();
    world.within(2000, () => !lent(ann).includes(true));
  });

  it('can be removed by the parent or the host, and stays out of the rematch', () => {
    const { ann, bo, cy, asked } = withChild();
    const unseat = (seat, forfeit = false) => ({ type: 'unseat', seat, forfeit });
    expect([asked(cy, unseat(3)), asked(bo, unseat(3, true))]).toEqual(['not-host', 'not-host']);
    expect(asked(bo, unseat(3))).toBeUndefined();
    bo.ask('add-seat', { name: 'Twin' });
    ann.ask('add-seat', { name: '', level: 'normal' });
    expect(playing(cy)).toEqual(['Ann', 'Bo', 'Cy', 'Twin', '']);
    ann.ask('unseat', unseat(5));
    expect(playing(cy)).toEqual(['Ann', 'Bo', 'Cy', 'Twin']);
    ann.ask('start');
    expect(playing(cy)).toEqual(['Ann', 'Bo', 'Cy', 'Twin']);
  });

  it('needs a name', () => {
    const { bo, asked } = family();
    expect(asked(bo, { type: 'add-seat', name: ' ' })).toBe('blank-name');
  });
});

it.each([true, false])(
  'gives a player on a new browser the seat that they ask for (grows: %s)',
  (grows) => {
    const world = new World({ setup: FREE });
    const ann = world.device('Ann', { invited: false, grows });
    world.within(10_000, () => ann.room.live);
    const [bo] = world.join('Bo');
    ann.ask('start');
    bo.close();
    const [again] = world.join('Grandpa');
    expect(playing(ann)).toEqual(grows ? ['Ann', 'Bo', 'Grandpa'] : ['Ann', 'Bo']);
    again.ask('ask-seat', { seat: 1 });
    const [ask] = ann.room.state.roster.asks;
    ann.ask('answer-ask', { ...ask, granted: true });
    expect(playing(again)).toEqual(['Ann', 'Grandpa']);
    expect(again.match.last.seats[1].member).toBe(again.id);
    expect(ann.room.state.roster.seats.map(({ member }) => member)).toEqual([ann.id, again.id]);
  },
);
