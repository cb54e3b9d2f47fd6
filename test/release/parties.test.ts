import Papa from 'papaparse';
import { beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser, openPage, startServer } from '../support/index.js';
import { CALM, DAY_MS, gameOn, partyOn, restore, standing, viewOn } from './devices.js';
import { parties } from './releases.js';

let browser, server;
beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), startServer()]);
});

async function reopen({ route, stored }, { capturedAt }) {
  const page = await restore(browser, server.url, stored, capturedAt + DAY_MS);
  await page.goto(`${server.url}${route}?pace=instant`);
  return page;
}

const partyView = (desk) => partyOn(desk).evaluate((party) => party.view);

/** Who has won what. A later release may add columns, and word its notes otherwise. */
const accountsIn = (csv) =>
  Papa.parse(csv.trim(), { header: true }).data.map((row) =>
    ['Table', 'Person', 'Prize', 'Count', 'Value', 'Total value', 'Seal'].map((name) => row[name]),
  );

async function expectAccounts(desk, { view, results }) {
  await expect.poll(() => partyView(desk)).toMatchObject(view);
  const csv = await partyOn(desk).evaluate((party) => party.results());
  expect(accountsIn(csv)).toEqual(accountsIn(results));
}

async function expectGuest(page, guest) {
  await expect.poll(async () => standing(await viewOn(page))).toEqual(guest.standing);
  await expect.poll(async () => (await viewOn(page)).mySeats).toEqual(guest.mySeats);
}

async function reopenGuests(party) {
  const phones = {};
  for (const [name, guest] of Object.entries(party.guests))
    phones[name] = await reopen(guest, party);
  for (const [name, guest] of Object.entries(party.guests)) await expectGuest(phones[name], guest);
  return phones;
}

const captured = (file) => parties.filter((party) => party.file === file);

describe('a stored party', () => {
  test.each(parties)('$name opens whole for its organiser alone', async (party) => {
    await expectAccounts(await reopen(party.organiser, party), party.organiser.alone);
  });

  test.each(captured('before-the-start.json'))(
    '$name seats its guests, and starts',
    async (party) => {
      const desk = await reopen(party.organiser, party);
      const phones = await reopenGuests(party);
      await expect.poll(() => partyView(desk)).toMatchObject(party.organiser.view);
      await partyOn(desk).evaluate((party) => party.start());
      for (const page of Object.values(phones))
        await expect.poll(async () => (await viewOn(page)).status).toBe('playing');
    },
  );

  test.each(captured('under-way.json'))('$name goes on at each table', async (party) => {
    // The guests come first: the organiser's copy would hide the loss of their own.
    const { Di, Bo, bowl } = await reopenGuests(party);
    const desk = await reopen(party.organiser, party);
    for (const page of [Di, Bo]) {
      await expect.poll(async () => (await viewOn(page)).canRoll).toBe(true);
      await gameOn(page).evaluate((game) => game.roll());
    }
    await gameOn(bowl).evaluate((game) => game.enter([4, 4, 2, 2, 3, 6]));
    const tables = party.organiser.view.tables.map(({ rollCount }) => ({
      rollCount: rollCount + 1,
    }));
    await expect.poll(() => partyView(desk)).toMatchObject({ tables });
  });

  test.each(captured('tables-finished.json'))(
    '$name is recovered by its organiser’s link, and its champions reach the final',
    async (party) => {
      const { Ann, Di, Bo, bowl } = await reopenGuests(party);
      const desk = await openPage(browser, server.url + party.links.organiser, CALM);
      await expectAccounts(desk, party.organiser);
      await partyOn(desk).evaluate((party) => party.startFinal());
      const players = party.organiser.view.tables.map(({ champion }) => ({ name: champion }));
      const first = players[0].name === 'Ann' ? Ann : Di;
      for (const [seat, page] of [first, Bo, bowl].entries())
        await expect.poll(() => viewOn(page)).toMatchObject({ players, mySeats: [seat] });
    },
  );
});
