import { describe, expect, it } from 'vitest';
import bobing from '../../src/games/bobing/rules/index.js';
import pig from '../../src/games/pig/rules/index.js';
import { betterTally, withResult } from '../../src/room/tally.js';
import { World } from './simulation/world.js';

const HOUR = 3_600_000;

describe('a room', () => {
  /** Plays a round of Pig to 10, in which everyone but the winner passes. */
  function win(world, winner) {
    while (!world.host.match.finished) {
      const mover = world.awake.find((device) => device.onTurn);
      const { plays, state } = world.host.match.last;
      void mover.play(mover === winner && state.pool < 10 ? 'roll' : 'hold');
      world.within(2000, () => world.host.match.last.plays > plays);
      world.timeline.advance(50);
    }
  }

  const winsOn = ({ room }) => room.state.roster.tally.rows.map(({ name, wins }) => [name, wins]);

  it('keeps its title and its tally through a reload and a takeover', () => {
    const world = new World({ setup: { game: 'pig', settings: { goal: 10, rounds: 1 } } });
    const [ann, bo, cy] = world.join('Ann', 'Bo', 'Cy');
    const evening = { title: '中秋', at: 5 * HOUR };
    const next = (device, type) => {
      void device.ask(type);
      world.timeline.advance(500);
    };
    ann.room.setup({ evening });
    next(ann, 'start');
    expect(cy.match.header.title).toBe('中秋');
    win(world, bo);
    next(ann, 'start');
    win(world, cy);

    ann.reload();
    world.within(10_000, () => world.agreed);
    next(ann, 'start');
    win(world, cy);
    ann.crash();
    world.within(10_000, () => bo.room.hasControls && world.agreed);
    next(bo, 'to-lobby');
    next(bo, 'start');
    // A match that is cut short does not count.
    next(bo, 'to-lobby');

    expect(cy.room.state.roster).toMatchObject({ evening, tally: { matches: 3 } });
    expect(winsOn(cy)).toEqual([
      ['Cy', 2],
      ['Bo', 1],
      ['Ann', 0],
    ]);
  });
});

describe('the tally', () => {
  const members = [
    { id: 'a', name: 'Ann' },
    { id: 'b', name: 'Bo' },
  ];
  const seats = [
    { name: 'Ann', member: 'a' },
    { name: 'Kid', member: 'a' },
    { name: 'Bo', member: 'b' },
  ];
  const played = (id, winners, changes = {}, startedAt = 0) => ({
    game: pig,
    header: { id, startedAt },
    last: { seats, standing: { winners }, ...changes },
  });
  const wins = ({ rows }) => rows.map(({ name, wins }) => `${name} ${wins}`).join(', ');
  const first = withResult(undefined, played('1', [2]), members);

  it('counts a match once, and a draw for nobody', () => {
    expect(withResult(first, played('1', [2]), members)).toBe(first);
    const drawn = withResult(first, played('2', [0, 1]), members);
    expect([drawn.matches, wins(drawn)]).toEqual([2, 'Bo 1, Ann 0, Kid 0']);
  });

  it('follows a player to a new name and to a new device', () => {
    const renamed = [members[0], { id: 'b', name: 'Bob', was: 'Bo' }];
    const second = withResult(first, played('2', [2]), renamed);
    const moved = { seats: [{ name: 'Bob', member: 'c' }, seats[0]] };
    const third = withResult(second, played('3', [0], moved), [{ id: 'c', name: 'Bob' }]);
    expect(wins(third)).toBe('Bob 3, Ann 0, Kid 0');
  });

  it('adds up prizes and what they are worth', () => {
    const rules = bobing.settle({ prizeValues: { xiucai: 0.1 } }, { seats: 3, computers: 0 });
    const state = bobing.next(bobing.start(rules, 3), { type: 'roll', dice: [1, 2, 2, 3, 4, 6] });
    const tally = ['1', '2', '3'].reduce(
      (before, id) => withResult(before, { ...played(id, [], { state }), game: bobing }, members),
      undefined,
    );
    expect(tally.rows[0]).toMatchObject({ name: 'Ann', wins: 0, prizes: 3, worth: 30 });
  });

  it('begins again on another evening, and the later evening outlives a longer one', () => {
    const longer = withResult(first, played('2', [2], {}, HOUR), members);
    const later = withResult(longer, played('3', [0], {}, 24 * HOUR), members);
    expect(wins(later)).toBe('Ann 1, Kid 0, Bo 0');
    expect([betterTally(first, longer), betterTally(longer, first)]).toEqual([longer, longer]);
    expect([betterTally(longer, later), betterTally(later, longer)]).toEqual([later, later]);
  });
});
