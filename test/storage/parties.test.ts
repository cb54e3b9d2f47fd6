import { beforeEach, expect, test } from 'vitest';
import { rememberedNews } from '../../src/features/party/client/news.js';
import { copyOf, PartyStore } from '../../src/features/party/client/organising.js';
import { accountsCsv } from '../../src/features/party/screens/organiser/accounts.js';
import { Books } from '../../src/features/party/logic/books.js';
import { accountsOf } from '../../src/features/party/logic/accounts.js';
import { partyCode } from '../../src/features/party/logic/secret.js';
import { readSetup } from '../../src/features/party/logic/setup-text.js';
import { readCopyFile } from '../../src/features/party/logic/backup.js';
import {
  deleteParty,
  organisedParties,
  placeCell,
  seatCell,
} from '../../src/features/party/storage.js';
import { clock, newDevice } from './device.js';
import stored from './party-version-1.json';
import second from './party-version-2.json';

const CODE = 'P-R3K4-XHN6-C5T5';

const booksOf = (copy = undefined) => new Books({ secret: 'moon', clock, copy });

function deviceWith(cells) {
  const local = newDevice();
  for (const [key, cell] of Object.entries(cells)) local.set(key, JSON.stringify(cell));
  return local;
}

beforeEach(() => void deviceWith(stored.cells));

test('an organiser’s party of version 1 gives its accounts', () => {
  expect(partyCode('moon')).toBe(CODE);
  const accounts = accountsOf(booksOf(copyOf('moon', readSetup(stored.link))).ledger);
  const [one, two, final] = [
    '"68D6-F2B6-29D7",',
    '"0D3A-C5B1-BACF","Not finished"',
    '"A6C4-F296-8205",',
  ];
  expect(accountsCsv(accounts, 'en').trim().split('\r\n')).toEqual([
    '"Table","Person","Prize","Count","Value","Total value","Seal","Note"',
    `1,"Ann","JinShi",2,,,${one}`,
    `1,"Ann","JuRen",2,,,${one}`,
    `1,"Ann","XiuCai",4,0.1,0.4,${one}`,
    `1,"'=Bo","ZhuangYuan (Rice cooker)",1,300,300,${one}`,
    `1,"'=Bo","BangYan",1,,,${one}`,
    `1,"'=Bo","TanHua",1,,,${one}`,
    `1,"'=Bo","JuRen",2,,,${one}`,
    `1,"'=Bo","XiuCai",4,0.1,0.4,${one}`,
    `1,"Total won",,17,,300.8,${one}`,
    `2,"阿宝","XiuCai",2,0.1,0.2,${two}`,
    `2,"Unclaimed","ZhuangYuan (Rice cooker)",1,300,300,${two}`,
    `2,"Unclaimed","BangYan",1,,,${two}`,
    `2,"Unclaimed","TanHua",1,,,${two}`,
    `2,"Unclaimed","JinShi",2,,,${two}`,
    `2,"Unclaimed","JuRen",4,,,${two}`,
    `2,"Unclaimed","XiuCai",6,0.1,0.6,${two}`,
    `2,"Total won",,2,,0.2,${two}`,
    '3,"Total won",,0,,,,"No report"',
    `"The final","'=Bo","ZhuangYuan",1,888,888,${final}`,
    `"The final","Total won",,1,,888,${final}`,
    '"All tables","Total won",,20,,1189,,',
    '"All tables","Total unclaimed",,15,,300.6,,',
  ]);
});

test('a guest’s party of version 1 has its plan, which the organiser still takes for its own', () => {
  const { plan, heard } = rememberedNews(CODE, 1);
  expect(plan).toMatchObject({ title: '中秋 Dinner', finalists: [{ table: 1, name: '=Bo' }] });
  expect(heard.guests).toEqual(['Ann', '=Bo']);
  const books = booksOf();
  books.recover(heard.bulletin.backup);
  expect(books.ledger.plan).toMatchObject({ title: '中秋 Dinner', started: [1, 2, 3] });
  expect(placeCell(CODE, 2).read()).toEqual({ moved: { table: 1, name: 'Ann' } });
  expect(placeCell(CODE, 3).read()).toEqual({ bowl: '0123456789abcdef0123' });
});

test('an organiser’s link of version 1 brings the set-up to a new device', () => {
  newDevice();
  expect(copyOf('moon', readSetup(stored.link))).toMatchObject({
    party: { setup: { title: '中秋 Dinner', tables: 3, real: [3], final: { firstWins: true } } },
    games: [],
  });
});

test('a party of version 1 is the same once it has been saved again, also where there is no room', () => {
  const local = deviceWith(stored.cells);
  const before = booksOf(copyOf('moon')).copy;
  const { setItem } = local;
  local.setItem = (key, value) => {
    if (key.includes(':game:1566')) throw new DOMException('', 'QuotaExceededError');
    setItem(key, value);
  };
  expect(new PartyStore({ clock }, 'moon', false).keep(before)).toBeUndefined();
  expect(accountsOf(booksOf(copyOf('moon')).ledger)).toEqual(accountsOf(booksOf(before).ledger));
  deleteParty(CODE);
  expect([...local.keys()]).toEqual([]);
});

test('a party of version 2 opens whole: on its device, from its file, and from its guests', () => {
  deviceWith(second.organiser);
  const [{ secret }] = organisedParties();
  const open = (copy = undefined) => new Books({ secret, clock, copy });
  const { party, ledger } = open(copyOf(secret));
  expect(party.decisions.map(({ type }) => type).join(' ')).toBe(
    'start finish undo void undo keeper close accept',
  );
  expect([1, 2, 3].map((table) => ledger.counted(table).rolls)).toEqual([2, 0, 2]);
  expect(ledger.games.matchOf(ledger.current(3)).seal).toBe(ledger.counted(3).seal);
  const copy = readCopyFile(secret, JSON.stringify(second.file));
  expect(accountsOf(open(copy).ledger)).toEqual(accountsOf(ledger));
  expect(readSetup(second.link).setup).toEqual(party.setup);

  const code = partyCode(secret);
  deviceWith(second.guest);
  expect(seatCell(code).read()).toMatchObject({ card: 2, table: 2, name: 'Bo' });
  const recovered = open();
  recovered.recover(rememberedNews(code, 2).heard.bulletin.backup);
  expect(recovered.ledger.plan).toMatchObject({ title: 'Moon Dinner', started: [2] });
  deviceWith(second.keeper);
  expect(placeCell(code, 3).read().bowl).toBe(ledger.counted(3).match);
});
