import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readAmount } from '../../../src/games/bobing/board/setup/amount.js';

const plain = (amount, ...texts) => texts.map((text) => [text, amount]);

it.each([
  ...plain(1200.5, '1200.5', '1,200.50', '1 200,5', '1.200,50', '¥１２００．５', '1200。5元'),
  ...plain(1200.5, 'PHP 1,200.50', 'HK$1200.5', "1'200.50", '1,200.50元', '一千二百元五角'),
  ...plain(
    88,
    '88元整',
    '八十八',
    '捌拾捌圓整',
    '人民币88元',
    '88 块钱',
    'rmb88',
    '88 pesos',
    '88,-',
  ),
  ...plain(10_000, '1万', '1 萬元', '一万块', '1w', '10k', '10 thousand', '10 000', '壹万元整'),
  ...plain(15_000, '1.5万', '1万5', '一万五', '1万5千', '1万5000'),
  ...plain(1_200_000, '1.2 million', '120万', '一百二十万', '1.200.000', '1,200,000'),
  ...plain(250, '两百五', '二百五十', 'NT$250', '250台幣'),
  ...plain(205, '二百零五'),
  ...plain(10_050, '一万零五十'),
  ...plain(12, '十二', '012', '12.00'),
  ...plain(8.8, '8块8', '八块八毛', '8元8角', '8,8'),
  ...plain(8.88, '8块8毛8', '捌元捌角捌分'),
  ...plain(3.05, '3元零5分', '3块05', '3元5分'),
  ...plain(0.5, '5毛', '五毛钱', '.5', '0,50'),
  ...plain(0, '0', '0元'),
])('reads %j as %d', (text, amount) => expect(readAmount(text)).toEqual({ amount }));

it.each([
  ['1.200', [1.2, 1200]],
  ['1.234', [1234]],
  ['1.200元', [1.2, 1200]],
  ['12 50', [12.5, 1250]],
  ['2 mil', [2000, 2_000_000]],
  ['$2M', [2000, 2_000_000]],
  ['5000 mil', [5_000_000]],
])('asks which amount %j is', (text, choices) => expect(readAmount(text)).toEqual({ choices }));

it.each([
  ...['', '0,123', '0.123', '-5', '1e3', '12,34,5', '1,200 300', '1 2 3', '¥', 'tea', '2 bil'],
  ...['5 pcs', '3 for', '10-20', '50%', '万', '元', '一二三', '十十', '一百五千', '2个', '8元8元'],
  ...['1000000001', '11亿', '1'.repeat(200_000)],
])('takes no amount from case %#', (text) => expect(readAmount(text)).toEqual({ choices: [] }));

it('never misreads an amount as any of these countries writes it', () => {
  const locale = fc.constantFrom('en', 'zh-Hans', 'de', 'fr', 'de-CH', 'es', 'pt-BR', 'en-IN');
  const written = fc.property(fc.nat(1e9), locale, fc.constantFrom(0, 2), (cents, where, least) => {
    const minimumFractionDigits = cents % 100 ? 2 : least;
    const reading = readAmount((cents / 100).toLocaleString(where, { minimumFractionDigits }));
    // India's groups of two are refused.
    if (where !== 'en-IN' || cents < 1e7)
      expect(reading.choices ?? [reading.amount]).toContain(cents / 100);
    else expect(reading).toEqual({ choices: [] });
  });
  fc.assert(written, { seed: 1, numRuns: 500 });
});
