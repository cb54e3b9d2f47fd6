import type { Language } from '../../../../common/language.js';
import { sheetMessages } from '../../messages/index.js';
import type { Tier } from '../../rules/ranks.js';
import type { BobingRules, BobingSettings } from '../../rules/settings.js';
import { MAX_PRIZE_NAME, MAX_PRIZE_VALUE, MAX_PRIZES } from '../../rules/settings.js';
import { amountLine } from './amount-line.js';
import { readAmount } from './amount.js';
import type { Field } from './text-fields.js';

/** Reads a whole number, in the full-width digits of a Chinese keyboard too. */
export const wholeNumber =
  (min: number, max: number, language: Language, change: (number: number) => BobingSettings) =>
  (text: string) => {
    const digits = text.normalize('NFKC');
    const sound = /^\d+$/.test(digits) && Number(digits) >= min && Number(digits) <= max;
    return sound ? change(Number(digits)) : sheetMessages.in(language).setup.badNumber(min, max);
  };

/** The fields for one tier's prize. `title` is the tier as the reader knows it. */
export function prizeFields(tier: Tier, title: string, rules: BobingRules, language: Language) {
  const { pool, prizeNames, prizeValues } = rules;
  const messages = sheetMessages.in(language).setup;
  const name: Field = {
    label: messages.nameOf(title),
    value: prizeNames[tier] ?? '',
    placeholder: messages.namePlaceholder,
    read: (text) => {
      const prize = text.replace(/\p{Bidi_C}/gu, '');
      if (Array.from(prize).length > MAX_PRIZE_NAME) return messages.badName(MAX_PRIZE_NAME);
      return { prizeNames: { ...prizeNames, [tier]: prize } };
    },
  };
  const count: Field = { label: messages.countOf(title), value: 1, keys: 'numeric' };
  if (tier !== 'zhuangyuan') {
    count.value = pool[tier];
    count.read = wholeNumber(0, MAX_PRIZES, language, (n) => ({ pool: { ...pool, [tier]: n } }));
  }
  const value: Field = {
    label: messages.prizeValue(title),
    value: prizeValues?.[tier] ?? '',
    placeholder: messages.value,
    keys: 'decimal',
    read: (text) => {
      const { amount, choices } = readAmount(text);
      if (!text || !choices) return { prizeValues: { ...prizeValues, [tier]: amount } };
      return choices.length > 0 ? messages.whichAmount : messages.badValue(MAX_PRIZE_VALUE);
    },
    explain: (text, type) => amountLine(text, language, type),
  };
  return { name, count, value };
}
