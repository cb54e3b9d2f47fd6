import { beforeEach, expect, test } from 'vitest';
import { rememberedNews } from '../../src/features/party/client/news.js';
import { copyOf } from '../../src/features/party/client/organising.js';
import { accountsCsv } from '../../src/features/party/screens/organiser/accounts.js';
import { accountsOf } from '../../src/features/party/logic/accounts.js';
import { partyCode } from '../../src/features/party/logic/secret.js';
import { readSetup } from '../../src/features/party/logic/setup-text.js';
import { isSignedBy } from '../../src/features/party/logic/signed.js';
import { placeCell } from '../../src/features/party/storage.js';
import { newDevice } from './device.js';
import stored from './party-version-1.json';

const CODE = 'P-R3K4-XHN6-C5T5';

beforeEach(() => {
  const local = newDevice();
  for (const [key, cell] of Object.entries(stored.cells)) local.set(key, JSON.stringify(cell));
});

test('an organiser’s party of version 1 gives its accounts', () => {
  expect(partyCode('moon')).toBe(CODE);
  const { plan, results } = copyOf('moon', readSetup(stored.link));
  const accounts = accountsOf(plan, (number) => results.find(({ table }) => table === number));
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
  const { plan, signed } = rememberedNews(CODE);
  expect(plan).toMatchObject({ title: '中秋 Dinner', finalists: [{ table: 1, name: '=Bo' }] });
  expect(isSignedBy('moon', signed)).toBe(true);
  expect(placeCell(CODE, 2).read()).toEqual({ moved: { table: 1, name: 'Ann' } });
  expect(placeCell(CODE, 3).read()).toEqual({ bowl: '0123456789abcdef0123' });
});

test('an organiser’s link of version 1 brings the set-up to a new device', () => {
  newDevice();
  expect(copyOf('moon', readSetup(stored.link))).toMatchObject({
    plan: { title: '中秋 Dinner', tables: 3, real: [3], final: { firstWins: true } },
    results: [],
  });
});
