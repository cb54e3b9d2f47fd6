import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import * as v from 'valibot';
import {
  GOAL,
  goalSchema,
  ROUNDS,
  settingsSchema,
  type PigSettings,
} from '../../rules/settings.js';
import { define } from '../../../../ui/define.js';
import { onValue } from '../../../../ui/input.js';
import { Localized } from '../../../../ui/localized.js';
import { controls } from '../../../../ui/theme/controls.js';
import { fields, toggle } from '../../../../ui/theme/fields.js';
import type { SettingsForm } from '../../../../table/board/info.js';
import { COACH } from '../props.js';
import { sheetMessages } from '../../messages/index.js';

const ROUND_COUNTS = Array.from({ length: ROUNDS.max }, (_, n) => n + 1);

export class PigForm extends Localized {
  static override styles = [controls, fields];

  @property({ attribute: false }) form?: SettingsForm;
  @state() private badGoal = false;

  readonly #messages = this.translator(sheetMessages);

  protected override render() {
    const { form } = this;
    if (!form) return nothing;
    const messages = this.#messages();
    const settings = v.parse(settingsSchema, form.settings);
    const { goal = GOAL.usual, rounds } = settings;
    const change = (changes: PigSettings) =>
      form.onChange({ settings: { ...settings, ...changes } });
    const onGoal = onValue((text) => {
      this.badGoal = !v.is(goalSchema, Number(text));
      if (!this.badGoal) change({ goal: Number(text) });
    });
    const onRounds = onValue((text) => change({ rounds: Number(text) || undefined }));

    return html`
      <div class="stack">
        <label class="field">
          ${messages.goal}
          <input
            type="number"
            inputmode="numeric"
            min=${GOAL.min}
            max=${GOAL.max}
            .value=${String(goal)}
            ?disabled=${form.readonly}
            aria-invalid=${this.badGoal}
            @change=${onGoal}
          />
        </label>
        ${this.badGoal ? html`<p class="notice bad" role="alert">${messages.badGoal(GOAL.min, GOAL.max, goal)}</p>` : nothing}
        <label class="field">
          ${messages.rounds}
          <select ?disabled=${form.readonly} @change=${onRounds}>
            <option value="" .selected=${!rounds}>
              ${messages.roundsByPlayers(Math.max(2, form.seats))}
            </option>
            ${ROUND_COUNTS.map((count) => html`<option .selected=${count === rounds}>${count}</option>`)}
          </select>
        </label>
        ${toggle({
          label: messages.coach,
          hint: messages.coachHint,
          on: form.aids.includes(COACH),
          disabled: form.readonly,
          onChange: (on) => form.onChange({ aids: on ? [COACH] : [] }),
        })}
      </div>
    `;
  }
}

define('dicebowl-pig-form', PigForm);

export const pigForm = (form: SettingsForm): TemplateResult =>
  html`<dicebowl-pig-form .form=${form}></dicebowl-pig-form>`;
