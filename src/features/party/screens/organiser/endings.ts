import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { define } from '../../../../ui/define.js';
import { onValue } from '../../../../ui/input.js';
import { FINAL } from '../../logic/code.js';
import type { Ending } from '../../logic/decisions.js';
import { gamesToEnd } from '../../logic/endings.js';
import { kindOf } from '../../logic/orders.js';
import type { Organiser } from '../../logic/organiser.js';
import { describe, tablesOf } from './decision.js';
import { confirm, DeskPart, deskStyles, type DeskProps } from './part.js';

const styles = css`
  section + section {
    padding-top: calc(0.9 * var(--db-em));
    border-top: 1px solid var(--db-line);
  }
  section.stack {
    gap: 0.4em;
  }
`;

const LAPS = [1, 2, 3, 4, 5, 6, 8, 10, 0];

/** The ways to finish early. Each says what it will do, and to which games, before it is done. */
export class PartyEndings extends DeskPart {
  static override styles = [deskStyles, styles];

  @state() private laps = 1;

  protected draw({ organiser }: DeskProps) {
    const messages = this.deskMessages().commands;
    const { laps } = this;
    const called = organiser.books.party.decisions.filter(
      (decision) => decision.type === 'finish' && organiser.canUndo(decision),
    );
    return html`<div class="stack">
      ${this.refused()}
      <div role="status">
        ${called.map(
          (decision) =>
            html`<div class="notice decision">
              <p>${describe(decision, this.language)}</p>
              ${this.undoButton(organiser, decision)}
            </div>`,
        )}
      </div>
      <section class="stack">
        <label class="field">
          ${messages.laps}
          <select @change=${onValue((count) => (this.laps = Number(count)))}>
            ${LAPS.map((count) => html`<option value=${count} .selected=${count === laps}>${messages.after(count)}</option>`)}
          </select>
        </label>
        ${
          laps
            ? this.#call(organiser, laps, messages.lastLaps, messages.confirmLaps(laps))
            : this.#call(organiser, 'now', messages.endNow, messages.confirmNow)
        }
      </section>
      <section class="stack">
        <h3>${messages.quickHeading}</h3>
        <p>${messages.aboutQuick}</p>
        ${this.#call(organiser, 'quick', messages.quick, messages.confirmQuick)}
      </section>
      <section class="stack">
        <p>${messages.aboutShare}</p>
        ${this.#call(organiser, 'share', messages.share, messages.confirmShare)}
      </section>
    </div>`;
  }

  #call(organiser: Organiser, how: Ending, label: string, effect: string) {
    const messages = this.deskMessages().commands;
    const games = gamesToEnd(organiser.ledger, how);
    if (games.length === 0) return html`<p class="hint">${messages.noGames}</p>`;
    const final = how !== 'quick' && games.some(({ table }) => table === FINAL);
    const question = [
      messages.appliesTo(tablesOf(games, this.language)),
      effect,
      final ? messages.finalGoesOn : '',
    ].join(' ');
    const end = () => this.attempt(() => organiser.endEarly(how));
    return confirm(label, question, messages.yes[kindOf(how)], end);
  }
}

define('dicebowl-party-endings', PartyEndings);
