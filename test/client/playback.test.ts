import { describe, expect, it } from 'vitest';
import { BACKLOG, Playback } from '../../src/client/playback.js';
import bobing from '../../src/games/bobing/rules/index.js';
import { LocalTable } from '../../src/match/local-table.js';
import { openMatch } from '../../src/match/replay.js';
import { Table } from '../../src/match/table.js';
import { Tab, Timeline } from '../room/simulation/timeline.js';

const timing = { tumble: 500, settle: 400 };
const identity = { secret: '1'.repeat(32), seed: '2'.repeat(64) };
const plan = { game: bobing, settings: { mode: 'free' }, seats: [{ name: 'A' }, { name: 'B' }] };

/** A table that learns of its host's entries only when the test delivers them. */
class FarTable extends Table {
  hasControls = false;
  live = true;
  answer;

  constructor(readonly host) {
    super(host.options);
    this.match = openMatch(host.match.header);
    this.onMatch();
    this.deliver();
  }

  holds = () => true;
  start() {}

  submit(_, answer) {
    this.answer = answer;
  }

  deliver() {
    for (const entry of this.host.match.entries.slice(this.match.length)) this.match.append(entry);
  }

  setLive(live) {
    this.live = live;
    this.changed.emit();
  }
}

function stage({ tempo = 1, far = false, drawn = async () => {}, verdict = 0 } = {}) {
  const timeline = new Timeline();
  const clock = new Tab(timeline);
  const host = new LocalTable({ identity, clock });
  host.start(plan);
  const table = far ? new FarTable(host) : host;
  const seen = { played: [], idle: 0 };
  const page = { hidden: false };
  const playback = new Playback(table, clock, {
    timing: () => ({ ...timing, verdict }),
    hidden: () => page.hidden,
    tempo: () => tempo,
    show: (step) => step && seen.played.push(step.rolls),
    drawn,
    idle: () => (seen.idle += 1),
  });
  const microtasks = () => new Promise(setImmediate);
  /** Runs the clock as a browser would: each task, then its microtasks. */
  async function pass(ms) {
    const end = timeline.now + ms;
    await microtasks();
    for (let asked = 0; timeline.until(() => asked++ > 0, end - timeline.now); asked = 0) {
      await microtasks();
    }
  }
  const hostThrows = (count) => {
    for (let n = 0; n < count; n++) void host.play('roll');
    table.deliver?.();
  };
  return { host, table, page, playback, seen, pass, hostThrows };
}

describe('a roll', () => {
  it('gives nothing away until its dice land', async () => {
    const { playback, host, seen, pass } = stage();
    let landed = false;
    void playback.play('roll').then(() => (landed = true));
    await pass(timing.tumble - 1);
    expect(host.match.last.rolls).toBe(1);
    expect([playback.motion, playback.step.rolls, playback.dice]).toEqual(['tumbling', 0, []]);

    await pass(timing.settle);
    expect([playback.motion, playback.step.rolls, landed]).toEqual(['settling', 0, false]);
    expect(playback.dice).toEqual(host.match.last.dice);

    await pass(1);
    expect([playback.motion, seen.played, landed]).toEqual(['still', [1], true]);
  });

  it('shows its verdict before the turn moves on', async () => {
    const { playback, host, pass } = stage({ verdict: 300 });
    void playback.play('roll');
    await pass(timing.tumble + timing.settle + 299);
    expect([playback.motion, playback.step.standing.turn]).toEqual(['landed', 0]);
    expect(playback.dice).toEqual(host.match.last.dice);
    await pass(1);
    expect([playback.motion, playback.step.standing.turn]).toEqual(['still', 1]);
  });

  it('tumbles from the tap, so that a round trip costs no time', async () => {
    const { playback, seen, pass, hostThrows } = stage({ far: true });
    void playback.play('roll');
    await pass(300);
    expect(playback.motion).toBe('tumbling');
    hostThrows(1);
    await pass(timing.tumble + timing.settle - 300);
    expect(seen.played).toEqual([1]);
  });

  it('tumbles on for as long as the host takes', async () => {
    const { playback, seen, pass, hostThrows } = stage({ far: true });
    void playback.play('roll');
    await pass(5000);
    expect(playback.motion).toBe('tumbling');
    hostThrows(1);
    await pass(timing.settle);
    expect(seen.played).toEqual([1]);
  });

  it('stops tumbling and rejects when it is refused', async () => {
    const { playback, table, pass } = stage({ far: true });
    const outcome = playback.play('roll').catch(({ code }) => code);
    await pass(100);
    table.answer('not-your-turn');
    await pass(timing.tumble);
    expect([await outcome, playback.motion]).toEqual(['not-your-turn', 'still']);
  });

  it('is stale while another is in the air', async () => {
    const { playback, host } = stage();
    void playback.play('roll');
    await expect(playback.play('roll')).rejects.toMatchObject({ code: 'stale' });
    expect(host.match.last.rolls).toBe(1);
  });

  it('is drawn, and its caller told, before the next is shown', async () => {
    let draw;
    const drawn = () => new Promise<void>((resolve) => (draw = resolve));
    const { playback, seen, pass, hostThrows } = stage({ far: true, tempo: 0, drawn });
    const shownThen = playback.play('roll').then(() => playback.step.rolls);
    hostThrows(2);
    await pass(1000);
    expect(seen.played).toEqual([1]);
    draw();
    await pass(0);
    expect([await shownThen, seen.played]).toEqual([1, [1, 2]]);
  });

  it.each([
    ['stale', ({ host }) => host.start()],
    ['not-playing', ({ playback }) => playback.close()],
  ])('rejects as %s when its match is taken away', async (code, interrupt) => {
    const staged = stage();
    const outcome = staged.playback.play('roll').catch((error) => error.code);
    await staged.pass(100);
    interrupt(staged);
    await staged.pass(5000);
    expect([await outcome, staged.seen.played]).toEqual([code, []]);
  });
});

describe('a backlog', () => {
  it('is played in order while it is short, and the autopilot waits for it', async () => {
    const { seen, pass, hostThrows } = stage({ far: true });
    await pass(0);
    seen.idle = 0;
    hostThrows(3);
    await pass(1500);
    expect(seen.idle).toBe(0);
    await pass(5000);
    expect([seen.played, seen.idle]).toEqual([[1, 2, 3], 1]);
  });

  it.each([1, 0])('is passed over when long, but for its last roll (tempo %d)', async (tempo) => {
    const { seen, pass, hostThrows } = stage({ far: true, tempo });
    hostThrows(BACKLOG + 1);
    await pass((timing.tumble + timing.settle) * tempo);
    expect(seen.played).toEqual([BACKLOG + 1]);
  });

  it.each([1, 0])('is shown roll by roll up to its limit, briskly (tempo %d)', async (tempo) => {
    const { seen, pass, hostThrows } = stage({ far: true, tempo });
    hostThrows(BACKLOG);
    await pass((BACKLOG * (timing.tumble + timing.settle) * tempo) / 2);
    expect(seen.played).toEqual(Array.from({ length: BACKLOG }, (_, before) => before + 1));
  });

  it('is passed over on a return from a hidden page, and the next is not', async () => {
    const { page, playback, seen, pass, hostThrows } = stage({ far: true });
    page.hidden = true;
    playback.refresh();
    await pass(0);
    page.hidden = false;
    hostThrows(20);
    await pass(5000);
    hostThrows(2);
    await pass(5000);
    expect(seen.played).toEqual([20, 21, 22]);
  });

  it('is passed over after a break that began and ended while dice were in the air', async () => {
    const { playback, table, seen, pass, hostThrows } = stage({ far: true });
    hostThrows(1);
    await pass(100);
    table.setLive(false);
    await pass(0);
    hostThrows(20);
    table.setLive(true);
    await pass(5000);
    expect([playback.step.rolls, seen.played]).toEqual([21, [1]]);
  });

  it('is caught up on in silence after a break in the connection', async () => {
    const { playback, table, seen, pass, hostThrows } = stage({ far: true });
    table.setLive(false);
    await pass(0);
    hostThrows(2);
    table.setLive(true);
    await pass(0);
    expect([playback.step.rolls, playback.fresh, seen.played]).toEqual([2, false, []]);
  });

  it('never swallows the roll that this device waits for', async () => {
    const { playback, seen, pass, hostThrows } = stage({ far: true, tempo: 0 });
    const shownThen = playback.play('roll').then(() => playback.step.rolls);
    hostThrows(200);
    await pass(0);
    expect([await shownThen, seen.played]).toEqual([1, [1, 200]]);
  });
});
