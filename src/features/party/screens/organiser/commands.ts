import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { define } from '../../../../ui/define.js';
import '../../../../ui/sheet/sheet.js';
import { FINAL } from '../../logic/code.js';
import type { Organiser } from '../../logic/organiser.js';
import type { TableOverview } from '../../logic/overview.js';
import { isPlayed } from '../../logic/result.js';
import { describe } from './decision.js';
import './endings.js';
import { button } from '../part.js';
import { DeskPart, deskStyles, type DeskProps } from './part.js';

const styles = css`
  .foot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(0.3 * var(--db-em));
    text-align: center;
  }
  .foot .hint,
  .foot .decision {
    font-size: calc(0.875 * var(--db-em));
  }
  .foot .decision .button {
    min-height: 2.2em;
  }
`;

const isWaiting = ({ status, players }: TableOverview) => status === 'lobby' && players.length > 0;

/** The tables that take part, those too that have yet to report, as an offline real bowl has. */
const takingPart = ({ tables, plan }: Organiser) =>
  tables.filter(
    ({ number, real, players }) => real || players.length > 0 || plan.started.includes(number),
  );

/** What the organiser can tell the whole party next, and take back of what they last did. */
export class PartyCommands extends DeskPart {
  static override styles = [deskStyles, styles];

  @state() private sheet?: 'ending' | 'final';

  protected draw(party: DeskProps) {
    const messages = this.deskMessages().commands;
    const { organiser } = party;
    const [hint, action] = this.#next(organiser);
    const { latest } = organiser;
    const close = () => (this.sheet = undefined);
    return html`
      <div class="foot">
        ${
          latest && organiser.canUndo(latest)
            ? html`<div class="decision">
                <p>${describe(latest, this.language)}</p>
                ${this.undoButton(organiser, latest)}
              </div>`
            : undefined
        }
        <p class="hint" role="status">${hint}</p>
        ${this.sheet ? undefined : this.refused()} ${action}
      </div>
      ${
        this.sheet &&
        html`<dicebowl-sheet heading=${messages[this.sheet]} @close=${close}>
          ${
            this.sheet === 'ending'
              ? html`<dicebowl-party-endings .party=${party}></dicebowl-party-endings>`
              : html`<div class="stack">${this.refused()} ${this.#final(organiser)}</div>`
          }
        </dicebowl-sheet>`
      }
    `;
  }

  #open(sheet: 'ending' | 'final', kind = '') {
    return button(this.deskMessages().commands[sheet], () => (this.sheet = sheet), kind);
  }

  /** How things stand, and the one button that moves them on. */
  #next(organiser: Organiser): [string, unknown?] {
    const messages = this.deskMessages().commands;
    const { tables, plan, ledger } = organiser;
    if (plan.closed) return [messages.closed];
    if (plan.finalists.length > 0) return this.#nextInFinal(organiser);
    const used = tables.filter(({ players }) => players.length > 0);
    const start = (label: string) =>
      button(label, () => this.attempt(() => organiser.start()), 'primary');
    const phonesPlay = tables.some(({ real, result }) => !real && isPlayed(result));
    if (plan.started.length === 0 && !phonesPlay && (used.some(isWaiting) || !ledger.begun)) {
      const people = used.reduce((sum, { players }) => sum + players.length, 0);
      return people > 0
        ? [messages.seated(people, used.length), start(messages.start)]
        : [messages.nobodySeated];
    }
    const all = takingPart(organiser);
    const finished = all.filter(({ status }) => status === 'finished');
    const done = messages.done(finished.length, all.length);
    const beside = (main: unknown) =>
      html`<div class="row actions">${this.#open('ending')}${main}</div>`;
    if (used.some((table) => isWaiting(table) && !plan.started.includes(table.number)))
      return [done, beside(start(messages.startRest))];
    return [
      done,
      organiser.canCallFinal
        ? beside(this.#open('final', 'primary'))
        : this.#open('ending', 'gold'),
    ];
  }

  #nextInFinal(organiser: Organiser): [string, unknown?] {
    const { commands: messages, results } = this.deskMessages();
    const { champion } = organiser;
    const { status } = organiser.table(FINAL);
    const close = () => this.attempt(() => organiser.closeAccounts());
    if (status === 'finished')
      return [
        champion ? messages.champion(champion) : this.messages().stage.noWinner,
        button(results.close, close, 'primary'),
      ];
    if (status !== 'lobby') return [messages.finalUnderWay, this.#open('ending')];
    return [this.#awaited(organiser), button(messages.finalOptions, () => (this.sheet = 'final'))];
  }

  #awaited(organiser: Organiser): string {
    const messages = this.deskMessages().commands;
    const { finalists, gathering, started } = organiser.plan;
    const { real, players } = organiser.table(FINAL);
    const missing = finalists.filter(
      ({ member }) => !players.some((player) => player.here && player.member === member),
    );
    if (real) return messages.awaitsBowl;
    if (missing.length === 0 && !gathering && !started.includes(FINAL)) return messages.finalVoided;
    return messages.awaited(this.listOf(missing.map(({ name }) => name)));
  }

  #final(organiser: Organiser) {
    const messages = this.deskMessages().commands;
    const { table: nameOf } = this.messages();
    const run = (action: () => void) => () => {
      if (this.attempt(action)) this.sheet = undefined;
    };
    const call = run(() => organiser.startFinal());
    const { finalists: called, gathering } = organiser.plan;
    if (called.length > 0) {
      return html`
        <p>${this.#awaited(organiser)}</p>
        ${
          organiser.table(FINAL).real
            ? undefined
            : html`<p class="hint">${messages.aboutBeginFinal}</p>
                ${button(gathering ? messages.beginFinal : messages.restartFinal, call, 'primary')}`
        }
        ${button(
          messages.cancelFinal,
          run(() => organiser.callOffFinal()),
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
