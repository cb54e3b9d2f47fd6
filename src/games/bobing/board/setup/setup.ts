import { html } from 'lit';
import { property } from 'lit/decorators.js';
import * as v from 'valibot';
import { likelyThrows } from '../../rules/odds.js';
import { total } from '../../rules/prizes.js';
import { RULE_SETS, TIERS, type Tier } from '../../rules/ranks.js';
import type { BobingRules, BobingSettings } from '../../rules/settings.js';
import {
  DICE,
  HOUSE_RULES,
  MAX_LAPS,
  MAX_PRIZE_NAME,
  MAX_PRIZE_VALUE,
  MAX_PRIZES,
  MODES,
  POOL_NAMES,
  POOLS,
  settingsSchema,
  settle,
} from '../../rules/settings.js';
import { define } from '../../../../ui/define.js';
import { Localized } from '../../../../ui/localized.js';
import { controls } from '../../../../ui/theme/controls.js';
import { fields, segmented, toggle } from '../../../../ui/theme/fields.js';
import type { SettingsForm } from '../../../../table/board/info.js';
import '../keypad/lookup.js';
import { sheetMessages, bobingMessages } from '../../messages/index.js';
import { amountLine } from './amount-line.js';
import { readAmount } from './amount.js';
import { setupStyles } from './styles.js';
import { TextFields, type Field } from './text-fields.js';

const POOL_CHOICES = [...POOL_NAMES, 'own'] as const;

/** A throw at normal pace, with the time that a person takes to notice their turn. */
const SECONDS = { person: 5, computer: 2 };
/** With real dice they are picked up and the bowl is passed. */
const REAL_SECONDS = 10;

/** The organiser's choices. All but the mode and the pool stay folded until wanted. */
export class BobingForm extends Localized {
  static override styles = [controls, fields, setupStyles];

  @property({ attribute: false }) form?: SettingsForm;

  readonly #names = this.translator(bobingMessages);
  readonly #messages = this.translator(sheetMessages);
  readonly #fields = new TextFields(this, (change) => this.#change(change));

  get #settings(): BobingSettings {
    return v.parse(v.fallback(settingsSchema, {}), this.form?.settings);
  }

  #change(change: BobingSettings): void {
    this.form?.onChange({ settings: { ...this.#settings, ...change } });
  }

  protected override render() {
    const { form } = this;
    if (!form) return undefined;
    const rules = settle(this.#settings, form);
    const { setup: messages, ruleSets } = this.#messages();
    const prizes = rules.mode === 'prizes';
    return html`
      <div class="stack">
        ${form.party ? undefined : this.#kind(rules, form)}
        ${prizes ? this.#pool(rules, form) : html`<p class="hint">${messages.freeHint}</p>`}
        <div>
          ${prizes ? this.#ownPrizes(rules) : undefined}
          <details>
            <summary>${messages.moreRules}</summary>
            <div class="stack">
              ${segmented({
                label: messages.ruleSet,
                value: rules.rules,
                options: RULE_SETS.map((set) => [set, ruleSets[set]]),
                disabled: form.readonly,
                onChange: (set) => this.#change({ rules: set }),
              })}
              <p class="hint">${messages.ruleSetHint}</p>
              ${rules.dice && this.#switch('outMissesTurn', rules)}
              ${prizes ? [this.#laps(rules), this.#switch('untilZhuangyuan', rules), this.#houseRules(rules)] : undefined}
            </div>
          </details>
          <details>
            <summary>${this.#messages().rules.lookup}</summary>
            <dicebowl-bobing-lookup .rules=${rules}></dicebowl-bobing-lookup>
          </details>
        </div>
      </div>
    `;
  }

  #kind(rules: BobingRules, { readonly }: SettingsForm) {
    const messages = this.#messages().setup;
    return html`
      ${segmented<(typeof DICE)[number]>({
        label: messages.dice,
        value: rules.dice ?? 'fair',
        options: DICE.map((dice) => [dice, messages.kindsOfDice[dice]]),
        disabled: readonly,
        onChange: (dice) => this.#change({ dice }),
      })}
      ${rules.dice && html`<p class="hint">${messages.realHint}</p>`}
      ${segmented({
        label: messages.mode,
        value: rules.mode,
        options: MODES.map((mode) => [mode, messages.modes[mode]]),
        disabled: readonly,
        onChange: (mode) => {
          this.#fields.forgetFaults();
          this.#change({ mode });
        },
      })}
    `;
  }

  #pool(rules: BobingRules, { seats, computers, readonly }: SettingsForm) {
    const messages = this.#messages().setup;
    const throws = likelyThrows(rules, Math.max(seats, 1));
    const automatic = computers / Math.max(seats, 1);
    const seconds = rules.dice
      ? REAL_SECONDS
      : automatic * SECONDS.computer + (1 - automatic) * SECONDS.person;
    const roughly = throws > 100 ? Math.round(throws / 10) * 10 : throws;
    const minutes = Math.ceil((throws * seconds) / 60);
    return html`
      ${segmented<(typeof POOL_CHOICES)[number]>({
        label: messages.pool,
        value: POOL_NAMES.find((name) => POOLS[name] === rules.pool) ?? 'own',
        options: POOL_CHOICES.map((name) => [name, messages.pools[name]]),
        disabled: readonly,
        onChange: (name) => {
          this.#change({ pool: name === 'own' ? { ...rules.pool } : name });
          if (name === 'own') this.renderRoot.querySelector('details')?.setAttribute('open', '');
        },
      })}
      <p class="hint duration">${messages.duration(total(rules.pool) + 1, roughly, minutes)}</p>
      ${total(rules.pool) === 0 ? this.#switch('firstWins', rules) : undefined}
    `;
  }

  #ownPrizes(rules: BobingRules) {
    return html`
      <details>
        <summary>${this.#messages().setup.ownPrizes}</summary>
        <div class="prizes">${TIERS.map((tier) => this.#prize(tier, rules))}</div>
      </details>
    `;
  }

  #prize(tier: Tier, { pool, prizeNames, prizeValues }: BobingRules) {
    const messages = this.#messages().setup;
    const names = this.#names();
    const title = (this.preferences.ordinals ? names.ordinal : names).tiers[tier];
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
      count.read = this.#whole(0, MAX_PRIZES, (number) => ({ pool: { ...pool, [tier]: number } }));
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
      explain: (text, type) => amountLine(text, this.language, type),
    };
    const row = [name, count, value];
    return html`
      <strong>${title}</strong>
      ${row.map((field) => this.#input(field))} ${row.map((field) => this.#fields.fault(field))}
    `;
  }

  #laps({ laps }: BobingRules) {
    const messages = this.#messages().setup;
    const limit = this.#whole(1, MAX_LAPS, (number) => ({ laps: number }));
    const field: Field = {
      label: messages.laps,
      value: laps ?? '',
      placeholder: messages.noLimit,
      keys: 'numeric',
      read: (text) => (text ? limit(text) : { laps: undefined }),
    };
    return html`<label class="laps">${messages.laps} ${this.#input(field)}</label
      >${this.#fields.fault(field)}`;
  }

  #switch(name: 'outMissesTurn' | 'untilZhuangyuan' | 'firstWins', rules: BobingRules) {
    const [label, hint] = this.#messages().switches[name];
    const onChange = (on: boolean) => this.#change({ [name]: on });
    return toggle({
      label,
      hint,
      on: rules[name] ?? false,
      disabled: this.form?.readonly,
      onChange,
    });
  }

  #houseRules({ houseRules }: BobingRules) {
    return HOUSE_RULES.map((rule) => {
      const [label, hint] = this.#messages().houseRules[rule];
      return toggle({
        label,
        hint,
        on: houseRules[rule] ?? false,
        disabled: this.form?.readonly,
        onChange: (on) => this.#change({ houseRules: { ...houseRules, [rule]: on } }),
      });
    });
  }

  /** Takes a whole number, in the full-width digits of a Chinese keyboard too. */
  #whole(min: number, max: number, change: (number: number) => BobingSettings) {
    return (text: string) => {
      const digits = text.normalize('NFKC');
      const sound = /^\d+$/.test(digits) && Number(digits) >= min && Number(digits) <= max;
      return sound ? change(Number(digits)) : this.#messages().setup.badNumber(min, max);
    };
  }

  #input(field: Field) {
    // A party's accounts take the prizes' names and values as they are at the end.
    const correctable = this.form?.party && field.keys !== 'numeric';
    return this.#fields.input(field, this.form?.readonly && !correctable);
  }
}

define('dicebowl-bobing-setup', BobingForm);

export const form = (form: SettingsForm) =>
  html`<dicebowl-bobing-setup .form=${form}></dicebowl-bobing-setup>`;
