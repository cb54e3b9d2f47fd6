import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { FINAL } from '../../logic/code.js';
import type { Organiser } from '../../logic/organiser.js';
import type { TableOverview } from '../../logic/overview.js';
import { define } from '../../../../ui/define.js';
import { onValue } from '../../../../ui/input.js';
import '../../../../ui/sheet/sheet.js';
import { button, DeskPart, deskStyles, type DeskProps } from './part.js';

const styles = css`
  .foot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(0.3 * var(--db-em));
    text-align: center;
  }
  .foot .hint {
    font-size: calc(0.875 * var(--db-em));
  }
  section + section {
    padding-top: calc(0.9 * var(--db-em));
    border-top: 1px solid var(--db-line);
  }
  section.stack {
    gap: 0.4em;
  }
`;

const LAPS = [1, 2, 3, 4, 5, 6, 8, 10, 0];

const isWaiting = ({ status, players }: TableOverview) => status === 'lobby' && players.length > 0;

/** The tables that take part, those too that have yet to report, as an offline real bowl has. */
const takingPart = ({ tables, plan }: Organiser) =>
  tables.filter(
    ({ number, real, players }) => real || players.length > 0 || plan.started.includes(number),
  );

/** What the organiser can tell the whole party next. */
export class PartyCommands extends DeskPart {
  static override styles = [deskStyles, styles];

  @state() private sheet?: 'ending' | 'final';
  @state() private laps = 1;

  protected draw({ organiser }: DeskProps) {
    const messages = this.deskMessages().commands;
    const [hint, action] = this.#next(organiser);
    const close = () => (this.sheet = undefined);
    return html`
      <div class="foot">
        <p class="hint" role="status">${hint}</p>
        ${this.sheet ? undefined : this.refused()} ${action}
      </div>
      ${
        this.sheet &&
        html`<dicebowl-sheet heading=${messages[this.sheet]} @close=${close}>
          <div class="stack">
            ${this.refused()}
            ${this.sheet === 'ending' ? this.#ending(organiser) : this.#final(organiser)}
          </div>
        </dicebowl-sheet>`
      }
    `;
  }

  /** How things stand, and the one button that moves them on. */
  #next(organiser: Organiser): [string, unknown?] {
    const messages = this.deskMessages().commands;
    const { tables, plan, champion } = organiser;
    const open = (sheet: 'ending' | 'final', kind = '') =>
      button(messages[sheet], () => (this.sheet = sheet), kind);
    if (plan.finalists.length > 0) {
      const { status } = organiser.table(FINAL);
      if (status === 'finished')
        return [champion ? messages.champion(champion) : this.messages().stage.noWinner];
      if (status !== 'lobby') return [messages.finalUnderWay, open('ending')];
      return [
        this.#awaited(organiser),
        button(messages.finalOptions, () => (this.sheet = 'final')),
      ];
    }
    const used = tables.filter(({ players }) => players.length > 0);
    const start = (label: string) =>
      button(label, () => this.attempt(() => organiser.start()), 'primary');
    if (plan.reached === 0 && (used.some(isWaiting) || !organiser.begun)) {
      const people = used.reduce((sum, { players }) => sum + players.length, 0);
      return people > 0
        ? [messages.seated(people, used.length), start(messages.start)]
        : [messages.nobodySeated];
    }
    const all = takingPart(organiser);
    const done = messages.done(
      all.filter(({ status }) => status === 'finished').length,
      all.length,
    );
    if (used.some((table) => isWaiting(table) && !plan.started.includes(table.number)))
      return [
        done,
        html`<div class="row actions">${open('ending')}${start(messages.startRest)}</div>`,
      ];
    if (!organiser.canCallFinal) return [done, open('ending', 'gold')];
    return [
      done,
      html`<div class="row actions">${open('ending')}${open('final', 'primary')}</div>`,
    ];
  }

  #awaited(organiser: Organiser): string {
    const messages = this.deskMessages().commands;
    const { real, players } = organiser.table(FINAL);
    const missing = organiser.plan.finalists.filter(
      ({ member }) => !players.some((player) => player.here && player.member === member),
    );
    return real
      ? messages.awaitsBowl
      : messages.awaited(this.listOf(missing.map(({ name }) => name)));
  }

  #ending(organiser: Organiser) {
    const messages = this.deskMessages().commands;
    const { calls, finalists } = organiser.plan;
    const call = (label: string, name: string, value?: number) => {
      const told = calls.some((made) => made.call === name && made.value === value);
      const make = () => !told && this.attempt(() => organiser.call(name, value));
      return html`<button class="button gold" aria-disabled=${told} @click=${make}>
        ${told ? messages.told : label}
      </button>`;
    };
    const laps = html`<section class="stack">
      <label class="field">
        ${messages.laps}
        <select @change=${onValue((count) => (this.laps = Number(count)))}>
          ${LAPS.map((count) => html`<option value=${count} .selected=${count === this.laps}>${messages.after(count)}</option>`)}
        </select>
      </label>
      ${call(this.laps ? messages.lastLaps : messages.endNow, 'end', this.laps || undefined)}
    </section>`;
    const section = (about: string, action: unknown) =>
      html`<section class="stack">
        <p>${about}</p>
        ${action}
      </section>`;
    return html`
      ${laps} ${section(messages.aboutQuick, call(messages.quick, 'quick'))}
      ${finalists.length > 0 ? undefined : section(messages.aboutShare, call(messages.share, 'share'))}
    `;
  }

  #final(organiser: Organiser) {
    const messages = this.deskMessages().commands;
    const { table: nameOf } = this.messages();
    const run = (action: () => void) => () => {
      if (this.attempt(action)) this.sheet = undefined;
    };
    const call = run(() => organiser.startFinal());
    if (organiser.plan.finalists.length > 0) {
      const { real } = organiser.table(FINAL);
      return html`
        <p>${this.#awaited(organiser)}</p>
        ${
          real
            ? undefined
            : html`<p class="hint">${messages.aboutBeginFinal}</p>
                ${button(messages.beginFinal, call, 'primary')}`
        }
        ${button(
          messages.cancelFinal,
          run(() => organiser.cancelFinal()),
          'danger',
        )}
      `;
    }
    const used = takingPart(organiser);
    const finalists = used.flatMap(({ finalist }) => finalist ?? []);
    const without = used.filter(({ finalist }) => !finalist).map(({ number }) => nameOf(number));
    return html`
      <ul>
        ${finalists.map(
          ({ table, name }) =>
            html`<li>
              ${nameOf(table)} · <b><bdi>${name}</bdi></b>
            </li>`,
        )}
      </ul>
      ${without.length > 0 ? html`<p class="notice">${messages.without(this.listOf(without))}</p>` : undefined}
      ${finalists.length > 0 ? button(messages.callChampions(finalists.length), call, 'primary') : undefined}
    `;
  }
}

define('dicebowl-party-commands', PartyCommands);
