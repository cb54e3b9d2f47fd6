/** Each digit's spellings: everyday, for cheques, and in traditional characters. */
const DIGITS = [
  '零〇',
  '一壹',
  '二两兩贰貳',
  '三叁參',
  '四肆',
  '五伍',
  '六陆陸',
  '七柒',
  '八捌',
  '九玖',
];
const UNITS = Object.entries({ 十拾: 10, 百佰: 100, 千仟: 1e3, 万萬: 1e4, 亿億: 1e8 });

/**
 * A number that has a Chinese numeral in it: 十二, 捌拾捌, 1.5万, 一百零五. A last digit counts a tenth
 * of the unit before it, as in speech: 两百五 is 250. Undefined for anything else.
 */
export function readChineseNumber(text: string): number | undefined {
  const digits = text.replace(/\D/g, (character) => {
    const digit = DIGITS.findIndex((spellings) => spellings.includes(character));
    return digit < 0 ? character : digit === 0 ? '零' : `(${digit})`;
  });
  return /^[\d.]*$/.test(text) ? undefined : sum(digits, Infinity);
}

/** The number in `text`, which must be less than the unit that stands before it. */
function sum(text: string, before: number): number | undefined {
  const [spellings, unit] = UNITS.findLast(([each]) => RegExp(`[${each}]`).test(text)) ?? [];
  let value: number | undefined;
  if (unit) {
    const [count = '', rest = '', again] = text.replace(/^零/, '').split(RegExp(`[${spellings}]`));
    const times = count === '' && unit === 10 ? 1 : sum(count, Infinity);
    const more = rest === '' ? 0 : sum(rest, unit);
    if (again !== undefined || times === undefined || more === undefined) return undefined;
    if (unit < 1e4 && times >= 10) return undefined;
    value = times * unit + more;
  } else {
    const [, zero, spelt, written] = /^(零)?(?:\((\d)\)|(\d+(?:\.\d+)?))$/.exec(text) ?? [];
    const number = spelt ?? written;
    if (!number) return undefined;
    const spoken = !zero && number.length === 1 && before < Infinity;
    value = Number(number) * (spoken ? before / 10 : 1);
  }
  return value < before ? value : undefined;
}
