import { readChineseNumber } from '../../../../common/numerals.js';
import { MAX_PRIZE_VALUE } from '../../rules/settings.js';

/** A plain amount, or else what the text might mean, which may be nothing. */
export type AmountReading =
  { amount: number; choices?: undefined } | { amount?: undefined; choices: readonly number[] };

/** Longer than any amount up to the limit, in words and with its currency. */
const MAX_LENGTH = 60;

const CURRENCY = [
  '[a-z]{0,2}\\p{Sc}',
  ...Intl.supportedValuesOf('currency'),
  'rmb|ntd?|rm|rp|rs\\.?|p|yuan|kuai|(?:dollar|buck|peso|euro|pound|rupee)s?|ringgit|baht|yen',
  '(?:人民|新?[台臺]|港|[马馬]|新)[币幣]|[美港欧歐日][元金]',
].join('|');
const CURRENCY_AROUND = RegExp(`^(?:${CURRENCY}) ?| ?(?:${CURRENCY})$`, 'giu');

/** What a word after a number multiplies it by. "mil" is a million to some and a thousand to others. */
const SCALES: [RegExp, number[]][] = [
  [/^(k|thousand)$/i, [1e3]],
  [/^w$/i, [1e4]],
  [/^million$/i, [1e6]],
  [/^(m|mil)$/i, [1e3, 1e6]],
];

/** Reads an amount of money as people write it: "¥1,200.50", "1万", "88元整", "8块8", "2k". */
export function readAmount(text: string): AmountReading {
  const meanings = text.length > MAX_LENGTH ? [] : meaningsOf(bare(text));
  const choices = meanings
    .filter((value) => value <= MAX_PRIZE_VALUE && Math.abs(value - toCents(value)) < 1e-6)
    .map(toCents);
  const [amount] = choices;
  // One of two readings may be out of bounds, and it may be the one that was meant.
  return amount !== undefined && meanings.length === 1 ? { amount } : { choices };
}

const toCents = (value: number) => Math.round(value * 100) / 100;

const bare = (text: string) =>
  text
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/。/g, '.')
    .replace(/[整正]$|[.,]-$/, '')
    .replace(CURRENCY_AROUND, '');

function meaningsOf(text: string): number[] {
  const [, number = '', word = ''] = /^(.*\d) ?([a-z]+)$/i.exec(text) ?? [];
  const [, scales] = SCALES.find(([pattern]) => pattern.test(word)) ?? [];
  if (scales) return inFigures(number).flatMap((value) => scales.map((scale) => value * scale));
  return /\p{sc=Han}/u.test(text) ? inChinese(text) : inFigures(text);
}

function inFigures(text: string): number[] {
  const join = (whole = '', fraction = '') => Number(`0${whole.replace(/\D/g, '')}.${fraction}`);
  const [, before, mark, after = ''] = /^([1-9]\d{0,2})([. ])(\d+)$/.exec(text) ?? [];
  if ((mark === '.' && after.length === 3) || (mark === ' ' && after.length < 3))
    return [join(before, after), join(before + after)];
  const { whole, fraction } =
    (
      /^(?<whole>[1-9]\d{0,2}(?:([, '’])\d{3})(?:\2\d{3})*|\d+|(?=\.))(?:\.(?<fraction>\d{1,2}))?$/.exec(
        text,
      ) ??
      /^(?<whole>[1-9]\d{0,2}(?:([. ])\d{3})(?:\2\d{3})*|\d+)(?:,(?<fraction>\d{1,2}))?$/.exec(text)
    )?.groups ?? {};
  return whole === undefined ? [] : [join(whole, fraction)];
}

/** Yuan, then tenths and hundredths, each of which may be left out: 八块八, 5毛, 3元零5分. */
function inChinese(text: string): number[] {
  const parts = text.replace(/[钱錢]$/, '').split(/ ?[元块塊圆圓]/);
  const [yuan = '', change = '', again] = /^.[角毛分]/.test(text) ? ['0', ...parts] : parts;
  const small = /^(?:([^零0])(?:[角毛]|$)|[零0])?(?:(.)分?)?$/.exec(change);
  const [tenths] = numberIn(small?.[1]);
  const [cents] = numberIn(small?.[2]);
  if (!small || again !== undefined || tenths === undefined || cents === undefined) return [];
  return numberIn(yuan).map((whole) => whole + tenths / 10 + cents / 100);
}

function numberIn(text = '0'): number[] {
  const number = readChineseNumber(text.replace(/ (?=\D)/g, ''));
  return number === undefined ? inFigures(text) : [number];
}
