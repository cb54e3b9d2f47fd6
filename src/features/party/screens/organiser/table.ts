import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';

import { shortSeal } from '../../../../client/snapshot.js';
import { readRecordFile } from '../../../../table/record-file.js';
import type { Game } from '../../logic/games.js';
import { FINAL } from '../../logic/code.js';
import type { Organiser } from '../../logic/organiser.js';
import type { TableOverview } from '../../logic/overview.js';
import { leaderOf } from '../../logic/result.js';
import { numbersOf } from '../../logic/setup.js';
import { define } from '../../../../ui/define.js';
import { onValue } from '../../../../ui/input.js';
import { crownIcon } from '../../../../ui/theme/icons.js';
import { baseMessages } from '../../../../ui/messages/index.js';
import { button, dice, warning } from '../part.js';
import './link.js';
import { DeskPart, deskStyles, fileField, type DeskProps } from './part.js';
import { linesOf, questionBox } from './questions.js';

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
`;

/** One table's people, and all that the organiser can do about it. */
export class PartyTable extends DeskPart {
  static override styles = [deskStyles, styles];

  @property({ attribute: false }) number = 1;
  /** What came of the last file. */
  @state() private verdict?: { text: string; taken: boolean };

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
    const others = organiser.ledger.othersAt(number).map((game) => this.#other(organiser, game));
    const restart = () => this.attempt(() => organiser.void(number));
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
          ${others.length > 0 ? fold(messages.others, others) : undefined}
          ${
            (result ?? (plan.started.includes(number) && !table.real)) && !plan.closed
              ? fold(
                  messages.restart,
                  html`<p>${messages.aboutRestart}</p>
                    ${button(messages.voidIt, restart, 'danger')}`,
                )
              : undefined
          }
        </div>
      </div>
    `;
  }

  #other(organiser: Organiser, game: Game) {
    const question = organiser.ledger.questionOn(game);
    const count = () => this.attempt(() => organiser.accept(game.result));
    // A table that was voided has not been started again, which is no news to whoever voided it.
    const doubts = question.doubts.filter((doubt) => doubt === 'players');
    return questionBox(
      linesOf({ ...question, doubts }, this.language),
      doubts.length > 0 ? undefined : button(this.deskMessages().questions.count, count),
    );
  }

  #people(organiser: Organiser, { players, standing, result, number, real }: TableOverview) {
    const messages = this.deskMessages().card;
    const { plan } = organiser;
    const people = [
      ...players.map(({ name, member, score, here, left }) => {
        const note = left ? messages.hasLeft : !here && !result?.finished && messages.isAway;
        return { name, member: left ? undefined : member, note, score: result && score };
      }),
      ...standing.map((guest) => ({ ...guest, note: messages.hasNoSeat, score: undefined })),
    ];
    const mover = (name: string, member: string) => {
      const to = plan.moves.find((move) => move.member === member && move.to !== number)?.to;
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
    const canMove = number !== FINAL && !real && plan.tables > 1;
    if (people.length === 0) return undefined;
    return html`<ul>
      ${people.map(
        ({ name, member, note, score }) =>
          html`<li>
            <span class="who"
              ><bdi>${name}</bdi>
              ${note ? html`<span class="bad-text">${note}</span>` : undefined}</span
            >
            ${score === undefined ? undefined : html`<span class="hint">${this.gameMessages().prizes(score)}</span>`}
            ${canMove && member ? mover(name, member) : undefined}
          </li>`,
      )}
    </ul>`;
  }

  #naming(organiser: Organiser, { result, number }: TableOverview) {
    const messages = this.deskMessages().card;
    const named = organiser.plan.sent.findLast(({ match }) => match === result?.match)?.seat;
    const choose = (seat: string) =>
      this.attempt(() => organiser.send(number, seat ? Number(seat) : undefined));
    return html`<label class="field">
      ${messages.send}
      <select @change=${onValue(choose)}>
        <option value="" .selected=${live(named === undefined)}>${messages.sendNobody}</option>
        ${result?.players.map(({ name }, seat) => html`<option value=${seat} .selected=${live(seat === named)}>${name}</option>`)}
      </select>
    </label>`;
  }

  #handIn(organiser: Organiser) {
    const { verdict } = this;
    const take = async (file: File) => {
      this.verdict = undefined;
      this.verdict = await this.#judge(organiser, file);
    };
    return html`
      ${fileField(this.deskMessages().card.aboutHandIn, take)}
      ${verdict?.taken ? html`<p class="notice" role="status">${verdict.text}</p>` : warning(verdict?.text)}
    `;
  }

  async #judge(organiser: Organiser, file: File) {
    const { handedIn: counted, waiting, voided } = this.deskMessages().card;
    const match = await readRecordFile(file, this.language);
    if (typeof match === 'string') return { text: match, taken: false };
    const outcome = organiser.handIn(this.number, match);
    const text = { ...this.messages().faults, counted, waiting, voided }[outcome];
    return { text, taken: outcome === 'counted' || outcome === 'waiting' };
  }
}

define('dicebowl-party-table', PartyTable);
