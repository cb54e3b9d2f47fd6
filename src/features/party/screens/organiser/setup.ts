import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import * as v from 'valibot';
import { amountLine } from '../../../../games/bobing/board/setup/amount-line.js';
import { readAmount } from '../../../../games/bobing/board/setup/amount.js';
import { form } from '../../../../games/bobing/board/setup/setup.js';
import { sheetMessages } from '../../../../games/bobing/messages/index.js';
import { isWithin, tidy, MAX_TITLE } from '../../../../common/text.js';
import {
  MAX_PRIZE_NAME,
  MAX_SEATS,
  settingsSchema,
} from '../../../../games/bobing/rules/settings.js';
import { FINAL, MAX_TABLES } from '../../logic/code.js';
import type { Organiser } from '../../logic/organiser.js';
import { numbersOf, seatGuests, type PartySetup } from '../../logic/setup.js';
import { define } from '../../../../ui/define.js';
import { onValue } from '../../../../ui/input.js';
import '../../../../ui/paste-box/paste-box.js';
import type { PastedName } from '../../../../ui/paste-box/paste-box.js';
import { toggle } from '../../../../ui/theme/fields.js';
import { button, warning } from '../part.js';
import { DeskPart, deskStyles, type DeskProps } from './part.js';

const styles = css`
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 7.5em), 1fr));
    align-items: end;
    gap: calc(0.6 * var(--db-em));
  }
  details > .stack {
    padding-bottom: 0.8em;
  }
  .ticks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.8em, 1fr));
  }
  .ticks label {
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-height: calc(2.75 * var(--db-em));
  }
  .ticks input {
    width: 1.3em;
    height: 1.3em;
    margin: 0;
    font: inherit;
  }
`;

/** A text field. `read` gives the change that a text asks for, or says what is wrong with it. */
interface Field {
  label: string;
  value: string | number | undefined;
  keys?: 'decimal';
  read: (text: string) => Partial<PartySetup> | string;
  /** Says how a typed text was read. `type` puts another text in its place. */
  explain?: (text: string, type: (text: string) => void) => unknown;
}

/** What the organiser chooses once, for every table. */
export class PartySetupForm extends DeskPart {
  static override styles = [deskStyles, styles];

  /** What is wrong with each field, by its label. A wrong field keeps its text and is not used. */
  @state() private faults: Record<string, string | undefined> = {};
  /** What was last typed. Its reading stays when the field is left, or the next tap would miss. */
  @state() private typed?: { label: string; input: HTMLInputElement; text: string };

  protected draw({ organiser, fixed }: DeskProps) {
    const messages = this.deskMessages().setup;
    const { plan } = organiser;
    const { locked } = organiser.ledger;
    const count = (label: string, key: 'tables' | 'seats', max: number) =>
      html`<label class="field">
        ${label}
        <select
          ?disabled=${key in fixed}
          @change=${onValue((number) => this.#change({ [key]: Number(number) }))}
        >
          ${numbersOf({ tables: max }).map((number) => html`<option .selected=${live(number === plan[key])}>${number}</option>`)}
        </select>
      </label>`;
    const title: Field = {
      label: messages.title,
      value: plan.title,
      read: (text) => (isWithin(text, MAX_TITLE) ? { title: text } : messages.tooLong(MAX_TITLE)),
    };
    const rules = form({
      settings: {
        ...plan.settings,
        mode: 'prizes',
        dice: plan.real.length > 0 ? 'real' : undefined,
      },
      aids: [],
      seats: plan.seats,
      computers: 0,
      readonly: locked,
      party: true,
      onChange: ({ settings }) => this.#change({ settings: v.parse(settingsSchema, settings) }),
    });
    return html`
      <div class="columns">
        <div class="card stack">
          ${this.refused()} ${this.#input(title)}
          <div class="pair">
            ${count(messages.tables, 'tables', MAX_TABLES)}${count(messages.seats, 'seats', MAX_SEATS)}
          </div>
          <div>
            ${this.#realBowls(organiser)}${this.#guests(organiser, fixed)}${this.#final(organiser)}
          </div>
        </div>
        <div class="card stack">
          <h2>${messages.prizes}</h2>
          ${locked ? html`<p class="hint">${messages.fixed}</p>` : undefined} ${rules}
          ${toggle({
            label: messages.showValues,
            hint: messages.aboutShowValues,
            on: plan.showValues ?? false,
            onChange: (showValues) => this.#change({ showValues }),
          })}
        </div>
      </div>
    `;
  }

  #change(changes: Partial<PartySetup>): void {
    this.attempt(() => this.party?.organiser.configure(changes));
    this.requestUpdate();
  }

  #setReal({ plan }: Organiser, table: number, on: boolean): void {
    const others = plan.real.filter((other) => other !== table);
    this.#change({ real: on ? [...others, table] : others });
  }

  #realBowls(organiser: Organiser) {
    const messages = this.deskMessages().setup;
    const { tables } = organiser;
    const count = tables.filter(({ real }) => real).length;
    return html`<details>
      <summary>${messages.real} <span class="hint">${count || ''}</span></summary>
      <div class="stack">
        <p class="hint">${messages.aboutReal}</p>
        <div class="ticks">
          ${tables.map(
            ({ number, real, result }) =>
              html`<label>
                <input
                  type="checkbox"
                  aria-label=${this.messages().table(number)}
                  .checked=${live(real)}
                  ?disabled=${result !== undefined}
                  @change=${() => this.#setReal(organiser, number, !real)}
                />${number}
              </label>`,
          )}
        </div>
      </div>
    </details>`;
  }

  #guests({ plan }: Organiser, fixed: Partial<PartySetup>) {
    const messages = this.deskMessages().setup;
    const { tables: maxTables = MAX_TABLES, seats: maxSeats = MAX_SEATS } = fixed;
    const check = (list: PastedName[]) => {
      const guests = seatGuests(list, plan.seats);
      const crowded = guests.findIndex((names) => names.length > maxSeats);
      if (guests.length > maxTables) return messages.tooManyTables(guests.length, maxTables);
      return crowded < 0
        ? undefined
        : messages.crowded(this.messages().table(crowded + 1), maxSeats);
    };
    const seat = (_: unknown, list: PastedName[]) => {
      const guests = seatGuests(list, plan.seats);
      const seats = Math.max(plan.seats, ...guests.map((names) => names.length));
      this.#change({ guests, seats, tables: Math.max(plan.tables, guests.length) });
    };
    const listed = plan.guests.flat().length;
    return html`<details>
      <summary>${messages.guests} <span class="hint">${listed || ''}</span></summary>
      <div class="stack">
        <p class="hint">${messages.aboutGuests}</p>
        ${
          listed > 0
            ? html`<ul>
                  ${plan.guests.map((names, index) => (names.length > 0 ? html`<li class="names"><b>${this.messages().table(index + 1)}</b> ${this.listOf(names)}</li>` : undefined))}
                </ul>
                ${button(messages.clearGuests, () => this.#change({ guests: [] }))}`
            : html`<dicebowl-paste-box
                tables
                .vacancies=${maxTables * maxSeats}
                .check=${check}
                .seat=${seat}
              ></dicebowl-paste-box>`
        }
      </div>
    </details>`;
  }

  #final(organiser: Organiser) {
    const messages = this.deskMessages().setup;
    const { final, real, finalists } = organiser.plan;
    const disabled = finalists.length > 0;
    const prize: Field = {
      label: messages.prize,
      value: final.prizeNames?.zhuangyuan,
      read: (text) => {
        const zhuangyuan = text.replace(/\p{Bidi_C}/gu, '');
        if (Array.from(zhuangyuan).length > MAX_PRIZE_NAME) return messages.tooLong(MAX_PRIZE_NAME);
        return { final: { ...final, prizeNames: { zhuangyuan } } };
      },
    };
    const value: Field = {
      label: messages.value,
      value: final.prizeValues?.zhuangyuan,
      keys: 'decimal',
      read: (text) => {
        const { amount: zhuangyuan, choices } = readAmount(text);
        if (!text || !choices) return { final: { ...final, prizeValues: { zhuangyuan } } };
        const { whichAmount } = sheetMessages.in(this.language).setup;
        return choices.length > 0 ? whichAmount : messages.badValue;
      },
      explain: (text, type) => amountLine(text, this.language, type),
    };
    return html`<details>
      <summary>${this.messages().stage.final}</summary>
      <div class="stack">
        ${this.#input(prize)} ${this.#input(value)}
        ${toggle({
          label: messages.firstWins,
          hint: messages.aboutFirstWins,
          on: final.firstWins ?? false,
          disabled,
          onChange: (firstWins) => this.#change({ final: { ...final, firstWins } }),
        })}
        ${toggle({
          label: messages.realFinal,
          on: real.includes(FINAL),
          disabled,
          onChange: (on) => this.#setReal(organiser, FINAL, on),
        })}
      </div>
    </details>`;
  }

  #input({ label, value = '', keys, read, explain }: Field) {
    const edit = ({ type, target }: Event & { target: HTMLInputElement }) => {
      const change = read(tidy(target.value));
      this.typed = { label, input: target, text: target.value };
      this.faults = { ...this.faults, [label]: typeof change === 'string' ? change : undefined };
      if (type === 'change' && typeof change === 'object') this.#change(change);
    };
    const { input, text: typed = '' } = (this.typed?.label === label && this.typed) || {};
    const reading =
      input &&
      explain?.(typed, (text) => {
        input.value = text;
        input.dispatchEvent(new Event('change'));
        input.focus();
      });
    return html`<label class="field">
        ${label}
        <input
          autocomplete="off"
          inputmode=${keys ?? 'text'}
          aria-invalid=${Boolean(this.faults[label])}
          .value=${String(value)}
          @input=${edit}
          @change=${edit}
        />
      </label>
      ${warning(this.faults[label])} ${reading}`;
  }
}

define('dicebowl-party-setup', PartySetupForm);
