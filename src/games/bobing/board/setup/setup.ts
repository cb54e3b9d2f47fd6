import { html } from 'lit';
import { property } from 'lit/decorators.js';
import * as v from 'valibot';
import { likelyThrows } from '../../rules/odds.js';
import { total } from '../../rules/prizes.js';
import { RULE_SETS, TIERS, type Tier } from '../../rules/ranks.js';
import type { BobingRules, BobingSettings, Pool } from '../../rules/settings.js';
import {
  DICE,
  HOUSE_RULES,
  MAX_LAPS,
  MAX_MINUTES,
  MODES,
  POOL_NAMES,
  POOLS,
  settingsSchema,
  settle,
} from '../../rules/settings.js';
import { worth } from '../../rules/values.js';
import { define } from '../../../../ui/define.js';
import { Localized } from '../../../../ui/localized.js';
import { controls } from '../../../../ui/theme/controls.js';
import { fields, segmented, toggle } from '../../../../ui/theme/fields.js';
import type { SettingsForm } from '../../../../table/board/info.js';
import '../keypad/lookup.js';
import { sheetMessages, bobingMessages } from '../../messages/index.js';
import { secondsFor } from '../durations.js';
import { prizeFields, wholeNumber } from './prize-fields.js';
import { setupStyles } from './styles.js';
import { TextFields, type Field } from './text-fields.js';

const POOL_CHOICES = [...POOL_NAMES, 'own'] as const;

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
          ${prizes && !rules.redPackets ? this.#ownPrizes(rules) : undefined}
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
              ${prizes ? [this.#limit('laps', MAX_LAPS, rules), this.#switch('untilZhuangyuan', rules), this.#houseRules(rules)] : undefined}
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

  #pool(rules: BobingRules, form: SettingsForm) {
    const { setup: messages, time } = this.#messages();
    const length = (pool: Pool) => {
      const throws = likelyThrows({ ...rules, pool }, Math.max(form.seats, 1));
      return { throws, seconds: secondsFor(throws, rules, form) };
    };
    const { throws, seconds } = length(rules.pool);
    const roughly = throws > 100 ? Math.round(throws / 10) * 10 : throws;
    return html`
      ${segmented<(typeof POOL_CHOICES)[number]>({
        label: messages.pool,
        value: POOL_NAMES.find((name) => POOLS[name] === rules.pool) ?? 'own',
        options: POOL_CHOICES.map((name) => [name, messages.pools[name]]),
        detail: (name) => (name === 'own' ? undefined : time(length(POOLS[name]).seconds)),
        disabled: form.readonly,
        onChange: (name) => {
          this.#change({ pool: name === 'own' ? { ...rules.pool } : name });
          if (name === 'own') this.renderRoot.querySelector('#own')?.setAttribute('open', '');
        },
      })}
      <p class="hint duration">${messages.duration(total(rules.pool) + 1, roughly, seconds)}</p>
      ${total(rules.pool) === 0 ? this.#switch('firstWins', rules) : undefined}
      ${form.party ? undefined : this.#limit('minutes', MAX_MINUTES, rules)}
      ${
        rules.minutes &&
        html`<p class="hint">
          ${this.#messages().rules.minutes(rules.minutes, rules.dice === 'real')}
        </p>`
      }
      ${segmented({
        label: messages.prizeKind,
        value: rules.redPackets ?? false,
        options: [
          [false, messages.prizeKinds.things],
          [true, messages.prizeKinds.packets],
        ],
        disabled: form.readonly,
        onChange: (redPackets) => this.#change({ redPackets }),
      })}
      ${rules.redPackets && this.#packets(rules)}
    `;
  }

  /** One amount for each tier, and what they come to. Only an own pool's counts are asked for. */
  #packets(rules: BobingRules) {
    const messages = this.#messages().setup;
    const own = !Object.values(POOLS).includes(rules.pool);
    const counts = { zhuangyuan: 1, ...rules.pool };
    const row = (tier: Tier) => {
      const { title, count, value } = this.#prizeFields(tier, rules);
      const amount = { ...value, label: messages.packetOf(title), placeholder: messages.amount };
      return html`
        <strong>${title}</strong>
        ${own ? this.#input(count) : html`<span class="hint">× ${counts[tier]}</span>`}
        ${this.#input(amount)} ${[count, amount].map((field) => this.#fields.fault(field))}
      `;
    };
    return html`
      <div class="prizes packets">${TIERS.filter((tier) => own || counts[tier] > 0).map(row)}</div>
      <p class="hint" role="status">${messages.inAll(worth(counts, rules.prizeValues))}</p>
    `;
  }

  #ownPrizes(rules: BobingRules) {
    const row = (tier: Tier) => {
      const { title, name, count, value } = this.#prizeFields(tier, rules);
      const row = [name, count, value];
      return html`
        <strong>${title}</strong>
        ${row.map((field) => this.#input(field))} ${row.map((field) => this.#fields.fault(field))}
      `;
    };
    return html`
      <details id="own">
        <summary>${this.#messages().setup.ownPrizes}</summary>
        <div class="prizes">${TIERS.map(row)}</div>
      </details>
    `;
  }

  #prizeFields(tier: Tier, rules: BobingRules) {
    const names = this.#names();
    const title = (this.preferences.ordinals ? names.ordinal : names).tiers[tier];
    return { title, ...prizeFields(tier, title, rules, this.language) };
  }

  #limit(name: 'laps' | 'minutes', max: number, rules: BobingRules) {
    const messages = this.#messages().setup;
    const limit = wholeNumber(1, max, this.language, (number) => ({ [name]: number }));
    const field: Field = {
      label: messages[name],
      value: rules[name] ?? '',
      placeholder: messages.noLimit,
      keys: 'numeric',
      read: (text) => (text ? limit(text) : { [name]: undefined }),
    };
    return html`<div>
      <label class="limit">${field.label} ${this.#input(field)}</label>${this.#fields.fault(field)}
    </div>`;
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

  #input(field: Field) {
    // A party's accounts take the prizes' names and values as they are at the end.
    const correctable = this.form?.party && field.keys !== 'numeric';
    return this.#fields.input(field, this.form?.readonly && !correctable);
  }
}

define('dicebowl-bobing-setup', BobingForm);

export const form = (form: SettingsForm) =>
  html`<dicebowl-bobing-setup .form=${form}></dicebowl-bobing-setup>`;
