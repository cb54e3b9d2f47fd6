import Papa from 'papaparse';
import { TIERS } from '../../src/games/bobing/rules/ranks.js';
import { checkRecord } from '../../src/match/record-reader.js';
import { shortSeal } from '../../src/match/step.js';
import { openPage } from '../support/index.js';
import { kB, median, ms, times, type Bench, type Figure } from './figure.js';
import { device } from './pages.js';

const TABLES = 12;
const SEATS = 10;
/** So many throws at each table are made a second apart, so that one machine keeps up with them all. */
const PACED = 80;

/** Counts what passes on guests' direct paths to their hosts, both ways, but for pings, which go by time. */
function countTraffic() {
  const count = (channel, text) => {
    if (channel.ofGuest && !/"type":"(p[io]ng|alive)"/.test(text))
      window.traffic += new TextEncoder().encode(text).length;
  };
  const { createDataChannel } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.createDataChannel = function (...given) {
    const channel = createDataChannel.apply(this, given);
    channel.addEventListener('message', ({ data }) => {
      channel.ofGuest ||= /"type":"(roster|presence)"/.test(data);
      count(channel, data);
    });
    return channel;
  };
  const { send } = RTCDataChannel.prototype;
  RTCDataChannel.prototype.send = function (text) {
    count(this, text);
    send.call(this, text);
  };
}

/** Ten phones on one page, unpainted. */
async function seatTable(bench: Bench, attributes: object) {
  const page = await device(bench);
  await page.evaluate(countTraffic);
  await page.evaluate(
    async ([attributes, seats]) => {
      window.games = [];
      window.landed = {};
      for (let seat = 0; seat < seats; seat++) {
        const name = `Guest ${attributes.table ?? 0}.${seat}`;
        const game = add('bobing', { ...attributes, hidden: '', 'player-name': name });
        game.addEventListener(
          'dicebowl-roll',
          ({ detail }) => (landed[detail.dice] ??= Date.now()),
        );
        game.addEventListener('dicebowl-end', () => (window.trafficInPlay = traffic));
        games.push(await until(game, ({ status }) => status === 'lobby'));
      }
    },
    [attributes, SEATS],
  );
  return page;
}

/** Plays every seat of the page up to so many throws, or to the end. */
const playTo = ([rolls, pause]) =>
  Promise.all(
    games.map(async (game) => {
      const isOver = (view) => view.status === 'finished' || view.rollCount >= rolls;
      while (!isOver((await until(game, (view) => view.canRoll || isOver(view))).view)) {
        await new Promise((resolve) => setTimeout(resolve, pause));
        await game.roll().catch(() => undefined);
      }
    }),
  );

/** The rows of the export that a table's own record calls for. */
function rowsFrom(record: string) {
  const { match } = checkRecord(record);
  const { seats, state } = match.last;
  return state.tallies.flatMap((tally, seat) =>
    TIERS.filter((tier) => tally[tier]).map(
      (tier) => `${seats[seat].name} ${tier} ${tally[tier]} ${shortSeal(match.seal)}`,
    ),
  );
}

/** A party with its organiser, stage and final, and beside it a plain room that is played the same way. */
export async function party(bench: Bench): Promise<Figure[]> {
  const desk = await device(bench);
  const code = await desk.evaluate(
    async ([tables, seats]) => {
      window.party = add('party', { secret: 'bench', tables, seats, hidden: '' });
      return (await until(party, ({ status }) => status === 'lobby')).view.code;
    },
    [TABLES, SEATS],
  );
  const viewport = { width: 1920, height: 1080 };
  const stage = await openPage(bench.browser, `${bench.server.url}#/party/${code}/screen`, {
    viewport,
  });
  await stage.locator('dicebowl-party-standings').evaluate((list) => {
    window.shown = {};
    const painted = (key) => requestAnimationFrame(() => (shown[key] ??= Date.now()));
    list.addController({
      hostUpdated() {
        for (const { number, leader } of list.standings?.tables ?? [])
          if (leader) painted(`${number} ${leader.dice}`);
      },
    });
  });
  const tables = [];
  for (let table = 1; table <= TABLES; table++)
    tables.push(await seatTable(bench, { party: code, table }));
  const plain = await seatTable(bench, { room: 'plain', seats: SEATS });
  const pages = [...tables, plain];
  const each = (task, argument = undefined, those = pages) =>
    Promise.all(those.map((page) => page.evaluate(task, argument)));

  await each('window.traffic = 0');
  await Promise.all([desk.evaluate('party.start()'), plain.evaluate('games[0].start()')]);
  await each(playTo, [PACED, 1000]);
  const landed = await each('landed');
  const delays = Object.entries(await stage.evaluate('shown')).map(([key, at]) => {
    const [table, dice] = key.split(' ');
    return at - landed[Number(table) - 1][dice];
  });
  await each(playTo, [Infinity, 0]);

  const csv = await desk.evaluate(async () =>
    (await until(party, ({ tables }) => tables.every(({ champion }) => champion))).results(),
  );
  const ends = await each(() => ({
    traffic: trafficInPlay,
    afterwards: traffic - trafficInPlay,
    rolls: games[0].view.rollCount,
    record: games[0].record(),
  }));
  const rows = Papa.parse(csv.trim(), { header: true }).data.filter(({ Person }) =>
    Person.startsWith('Guest'),
  );
  const exported = (table) =>
    rows
      .filter(({ Table }) => Table === String(table))
      .map(
        ({ Person, Prize, Count, Seal }) =>
          `${Person} ${Prize.toLowerCase()} ${Count} ${Seal.replace("'", '')}`,
      );
  const agreeing = tables.filter(
    (_, at) => `${exported(at + 1)}` === `${rowsFrom(ends[at].record)}`,
  ).length;

  const final = each(
    async () => {
      const called = games.map((game) => until(game, ({ status }) => status !== 'finished'));
      await play(await Promise.any(called));
    },
    undefined,
    tables,
  );
  await Promise.all([final, desk.evaluate('party.startFinal()')]);
  const { champion } = await desk.evaluate(
    async () => (await until(party, ({ champion }) => champion)).view,
  );
  await stage.locator('.winner').getByText(champion).waitFor();

  const perRoll = ends.map(({ traffic, rolls }) => traffic / (SEATS - 1) / rolls);
  const base = perRoll.pop();
  const throws = ends.slice(0, TABLES).reduce((sum, { rolls }) => sum + rolls, 0);
  return [
    {
      what: `A party of ${TABLES} tables of ${SEATS}, to the end of its final`,
      measured: `the export equals the record at ${agreeing} of ${TABLES} tables; ${throws} throws`,
      target: 'at all',
      met: agreeing === TABLES,
    },
    {
      what: 'From a new ZhuangYuan’s landing to the stage',
      measured: `${ms(median(delays))}, the slowest of ${delays.length} ${ms(Math.max(...delays))}`,
      target: '≤ 1 s',
      met: Math.max(...delays) <= 1000,
    },
    {
      what: 'A guest’s traffic per roll at a party’s table, to its end, pings aside',
      measured: `${median(perRoll).toFixed(0)} B, ${times(median(perRoll), base)}; at the worst table ${times(Math.max(...perRoll), base)}`,
      target: '≤ 1.2 ×',
      baseline: `${base.toFixed(0)} B in a plain room`,
      met: Math.max(...perRoll) <= 1.2 * base,
    },
    {
      what: 'What a guest at the first table to finish then hears of the others',
      measured: kB(Math.max(...ends.map(({ afterwards }) => afterwards)) / (SEATS - 1)),
    },
  ];
}
