import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import * as v from 'valibot';
import { CHAT } from '../../../../match/aids.js';
import {
  FACES,
  ROUNDS,
  settingsSchema,
  settle,
  VARIANTS,
  type GreedySettings,
} from '../../rules/settings.js';
import { define } from '../../../../ui/define.js';
import { onValue } from '../../../../ui/input.js';
import { Localized } from '../../../../ui/localized.js';
import { controls } from '../../../../ui/theme/controls.js';
import { fields, segmented, toggle } from '../../../../ui/theme/fields.js';
import type { SettingsForm } from '../../../../table/board/info.js';
import { sheetMessages } from '../../messages/index.js';

export class GreedyForm extends Localized {
  static override styles = [controls, fields];

  @property({ attribute: false }) form?: SettingsForm;

  readonly #messages = this.translator(sheetMessages);

  protected override render() {
    const { form } = this;
    if (!form) return nothing;
    const messages = this.#messages();
    const settings = v.parse(settingsSchema, form.settings);
    const rules = settle(settings);
    const change = (changes: GreedySettings) =>
      form.onChange({ settings: { ...settings, ...changes } });
    const upTo = (field: 'rounds' | 'bust', length: number) => html`
      <label class="field">
        ${messages[field]}
        <select
          ?disabled=${form.readonly}
          @change=${onValue((text) => change({ [field]: Number(text) }))}
        >
          ${Array.from({ length }, (_, n) => html`<option .selected=${n + 1 === rules[field]}>${n + 1}</option>`)}
        </select>
      </label>
    `;
    return html`
      <div class="stack">
        ${segmented({
          label: messages.game,
          value: rules.rules,
          options: VARIANTS.map((variant) => [variant, messages.variants[variant]] as const),
          disabled: form.readonly,
          onChange: (variant) => change({ rules: variant }),
        })}
        ${rules.rules === 'skunk' ? html`<p class="hint">${messages.skunkHint}</p>` : [upTo('rounds', ROUNDS.max), upTo('bust', FACES.max)]}
        ${toggle({
          label: messages.chat,
          hint: messages.chatHint,
          on: form.aids.includes(CHAT),
          disabled: form.readonly,
          onChange: (on) => form.onChange({ aids: on ? [CHAT] : [] }),
        })}
      </div>
    `;
  }
}

define('dicebowl-greedy-form', GreedyForm);

export const greedyForm = (form: SettingsForm): TemplateResult =>
  html`<dicebowl-greedy-form .form=${form}></dicebowl-greedy-form>`;
