import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';

import { shortSeal } from '../../../../client/snapshot.js';
import { readRecordFile } from '../../../../table/record-file.js';
import { FINAL } from '../../logic/code.js';
import type { Organiser } from '../../logic/organiser.js';
import type { TableOverview } from '../../logic/overview.js';
import { leaderOf } from '../../logic/result.js';
import { numbersOf } from '../../logic/standings.js';
import { define } from '../../../../ui/define.js';
import { onValue } from '../../../../ui/input.js';
import { crownIcon } from '../../../../ui/theme/icons.js';
import { baseMessages } from '../../../../ui/messages/index.js';
import { dice, warning } from '../part.js';
import './link.js';
import { button, DeskPart, deskStyles, type DeskProps } from './part.js';

const styles = css`
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5em;
    min-height: 2.2em;
    padding-block: 0.15em;
  }
  li .who {
    flex: 1 1 7em;
    overflow-wrap: anywhere;
  }
  li select {
    width: auto;
  }
  details > .stack {
    padding-bottom: 0.8em;
  }
  input[type='file'] {
    max-width: 100%;
  }
`;

/** One table's people, and all that the organiser can do about it. */
export class PartyTable extends DeskPart {
  static override styles = [deskStyles, styles];

  @property({ attribute: false }) number = 1;
  /** What came of the last file: why it was refused, or null where it counts. */
  @state() private verdict?: string | null;

  protected draw({ organiser, links }: DeskProps) {
    const messages = this.deskMessages().card;
    const { number } = this;
    const { plan } = organiser;
    const table = organiser.table(number);
    const { result, expected, players, status } = table;
    const canStart =
      status === 'lobby' &&
      players.length > 0 &&
      plan.finalists.length === 0 &&
      !plan.started.includes(number);
    const link = html`<dicebowl-party-link
      qr
      label=${number === FINAL ? messages.finalLink : messages.link}
      .link=${links.table(number)}
      ?opens=${number === FINAL}
    ></dicebowl-party-link>`;
    const fold = (summary: string, content: unknown) =>
      html`<details>
        <summary>${summary}</summary>
        <div class="stack">${content}</div>
      </details>`;
    const restart = () => this.attempt(() => organiser.restart(number));
    return html`
      <div class="stack">
        ${this.refused()}
        ${
          result?.leader &&
          html`<p class="row">
            ${crownIcon()}<b><bdi>${leaderOf(result)?.name}</bdi></b
            >${dice(result.leader.dice)}
          </p>`
        }
        ${this.#people(organiser, table)}
        ${expected.length > 0 ? html`<p class="hint names">${messages.expected(this.listOf(expected))}</p>` : undefined}
        ${canStart ? button(messages.start, () => this.attempt(() => organiser.start([number])), 'gold') : undefined}
        ${result?.finished && !result.leader && plan.finalists.length === 0 ? this.#naming(organiser, table) : undefined}
        ${result && html`<p class="hint">${baseMessages.in(this.language).seal} <code>${shortSeal(result.seal)}</code></p>`}
        ${players.length === 0 || number === FINAL ? link : undefined}
        <div>
          ${players.length === 0 || number === FINAL ? undefined : fold(messages.link, link)}
          ${fold(messages.handIn, this.#handIn(organiser))}
          ${
            result &&
            fold(
              messages.restart,
              html`<p>${messages.aboutRestart}</p>
                ${button(messages.voidIt, restart, 'danger')}`,
            )
          }
        </div>
      </div>
    `;
  }

  #people(organiser: Organiser, { players, standing, result, number }: TableOverview) {
    const messages = this.deskMessages().card;
    const { plan } = organiser;
    const people = [
      ...players.map(({ name, member, score, here }) => {
        const note = !here && !result?.finished && messages.isAway;
        return { name, member, note, score: result && score };
      }),
      ...standing.map((guest) => ({ ...guest, note: messages.hasNoSeat, score: undefined })),
    ];
    const mover = (name: string, member: string) => {
      const to = plan.moves.find((move) => move.member === member)?.to;
      return html`<select
        aria-label=${messages.move(name)}
        @change=${onValue((other) => other && this.attempt(() => organiser.move(member, Number(other))))}
      >
        <option value="" .selected=${live(to === undefined)}>${messages.moveTo}</option>
        ${numbersOf(plan)
          .filter((other) => other !== number)
          .map(
            (other) =>
              html`<option value=${other} .selected=${live(other === to)}>
                ${this.messages().table(other)}
              </option>`,
          )}
      </select>`;
    };
    const canMove = number !== FINAL && plan.tables > 1;
    if (people.length === 0) return undefined;
    return html`<ul>
      ${people.map(
        ({ name, member, note, score }) =>
          html`<li>
            <span class="who"
              ><bdi>${name}</bdi>
              ${note ? html`<span class="bad-text">${note}</span>` : undefined}</span
            >
            ${score === undefined ? (canMove && member ? mover(name, member) : undefined) : html`<span class="hint">${this.gameMessages().prizes(score)}</span>`}
          </li>`,
      )}
    </ul>`;
  }

  #naming(organiser: Organiser, { players, number }: TableOverview) {
    const messages = this.deskMessages().card;
    const named = organiser.plan.named.find(({ table }) => table === number)?.seat;
    const choose = (seat: string) =>
      this.attempt(() => organiser.name(number, seat ? Number(seat) : undefined));
    return html`<label class="field">
      ${messages.send}
      <select @change=${onValue(choose)}>
        <option value="">${messages.sendNobody}</option>
        ${players.map(({ name }, seat) => html`<option value=${seat} .selected=${seat === named}>${name}</option>`)}
      </select>
    </label>`;
  }

  #handIn(organiser: Organiser) {
    const messages = this.deskMessages().card;
    const take = async ({ target }: Event & { target: HTMLInputElement }) => {
      const [file] = target.files ?? [];
      if (!file) return;
      this.verdict = undefined;
      this.verdict = await this.#judge(organiser, file);
      // So that the same file can be chosen again.
      target.value = '';
    };
    return html`
      <label class="field">
        <span class="hint">${messages.aboutHandIn}</span>
        <input type="file" accept=".json,application/json" @change=${take} />
      </label>
      ${this.verdict === null ? html`<p class="notice" role="status">${messages.handedIn}</p>` : warning(this.verdict)}
    `;
  }

  async #judge(organiser: Organiser, file: File): Promise<string | null> {
    const match = await readRecordFile(file, this.language);
    if (typeof match === 'string') return match;
    const fault = organiser.handIn(this.number, match);
    return fault ? this.messages().faults[fault] : null;
  }
}

define('dicebowl-party-table', PartyTable);
