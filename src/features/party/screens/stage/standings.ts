import { html, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { after } from '../../../../common/clock.js';
import type { TablePlan } from '../../logic/news.js';
import {
  bestOf,
  isBrief,
  newlyLed,
  type Standings,
  type TableStanding,
} from '../../logic/standings.js';
import { qrCode } from '../../../../table/room/invitation/qr.js';
import { clock } from '../../../../ui/clock.js';
import { define } from '../../../../ui/define.js';
import { styled } from '../../../../ui/styled.js';
import { checkIcon, crownIcon } from '../../../../ui/theme/icons.js';
import { dice, partStyles, PartyPart } from '../part.js';
import { styles } from './styles.js';

const FRESH_MS = 8000;

let ruler: CanvasRenderingContext2D | null | undefined;

/** How many em wide a text is in bold. An estimate will not do: a name that wraps covers its dice. */
function widthOf(text: string, fontFamily: string): number {
  ruler ??= document.createElement('canvas').getContext('2d');
  if (!ruler) return text.length;
  ruler.font = `700 100px ${fontFamily}`;
  return ruler.measureText(text).width / 100;
}

/** How the party stands: every table's leader, and later the final. `hall` fills a projector. */
export class PartyStandings extends PartyPart {
  static override styles = [partStyles, styles];

  @property({ attribute: false }) plan?: TablePlan;
  @property({ attribute: false }) standings?: Standings;
  /** Shown as a QR code until play begins. */
  @property({ attribute: false }) link?: string;
  @property({ type: Boolean, reflect: true }) hall = false;
  /** The table at which a ZhuangYuan has just been thrown. */
  @state() private fresh?: number;

  #cancel?: () => void;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#cancel?.();
    this.fresh = undefined;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { plan, standings } = this;
    const before = changed.get('standings');
    const fresh = plan && before && standings && newlyLed(plan, before.tables, standings.tables);
    if (!fresh) return;
    this.fresh = fresh.number;
    this.#cancel?.();
    this.#cancel = after(clock, FRESH_MS, () => (this.fresh = undefined));
  }

  protected override render() {
    const { plan, standings } = this;
    const title = this.titleOf(plan);
    const body = () => {
      if (!plan || !standings)
        return html`<p class="waiting">${this.messages().stage.connecting}</p>`;
      if (plan.finalists.length === 0) return this.#tables(plan, standings.tables);
      return standings.final?.finished
        ? this.#winner(plan, standings.final)
        : this.#final(plan, standings.final);
    };
    return html`<div class="all">
      ${this.hall ? html`<h2 ${this.#measured(title, '--db-serif')}>${title}</h2>` : undefined}
      ${body()}
    </div>`;
  }

  /** In a hall, a text's size follows from its width in the font that this property names. */
  #measured(text: string, font: string) {
    const width = this.hall ? widthOf(text, getComputedStyle(this).getPropertyValue(font)) : 1;
    return styled({ '--width': width });
  }

  #name(name: string, font = 'font-family') {
    return html`<b class="name" dir="auto" ${this.#measured(name, font)}>${name}</b>`;
  }

  #tables(plan: TablePlan, tables: readonly TableStanding[]) {
    const messages = this.messages();
    const best = bestOf(plan, tables);
    const fresh = tables.find(({ number }) => number === this.fresh);
    const headline = fresh ?? best;
    const columns = [1, 4, 9, 16, 20].filter((most) => tables.length > most).length + 1;
    const link = !plan.begun && !best && this.link;
    const news =
      headline?.leader &&
      html`<p class="headline ${fresh ? 'fresh' : ''}">
        <span class="label">
          <strong>${fresh ? messages.stage.fresh : messages.stage.best}</strong>
          <span
            >${messages.table(headline.number)} · ${this.rankOf(headline.leader.dice, plan)}</span
          >
        </span>
        ${this.#name(headline.leader.name)} ${dice(headline.leader.dice)}
      </p>`;
    if (link)
      return html`<div class="invitation">
        ${qrCode(link, messages.stage.scan)}
        <p>${messages.stage.scan}</p>
      </div>`;
    return html`
      <div class="news" role="status">
        ${news ? keyed(fresh?.leader?.dice.join(), news) : html`<p class="headline quiet">${messages.stage.nobody}</p>`}
      </div>
      <ul class="tables" ?hidden=${isBrief(plan, tables)} ${styled({ '--columns': columns })}>
        ${tables.map(
          ({ number, status, leader }) =>
            html`<li class="${number === this.fresh ? 'fresh' : ''} ${status}">
              <span class="number">
                ${messages.table(number)}${number === best?.number ? crownIcon() : undefined}
                ${status === 'finished' ? html`<span class="done" role="img" aria-label=${messages.statuses.finished}>${checkIcon()}</span>` : undefined}
              </span>
              ${
                leader
                  ? [this.#name(leader.name), dice(leader.dice)]
                  : html`<span class="none"
                      >${status === 'finished' ? messages.stage.noChampion : messages.statuses[status]}</span
                    >`
              }
            </li>`,
        )}
      </ul>
    `;
  }

  #final(plan: TablePlan, final: Standings['final']) {
    const messages = this.messages();
    const nameAt = (seat: number | null | undefined) => plan.finalists[seat ?? -1]?.name ?? '';
    const { last, leader, turn } = final ?? {};
    const thrown = (label: string, { seat, dice: faces }: { seat: number; dice: number[] }) => html`
      <span class="label">${label}</span>${this.#name(nameAt(seat))}${dice(faces)}
    `;
    const latest = () => {
      if (last) return thrown(this.rankOf(last.dice, plan), last);
      return html`<span class="label"
        >${final ? messages.stage.onTurn(nameAt(turn)) : messages.guest.gathering}</span
      >`;
    };
    return html`
      <h3>${messages.stage.final}${final?.lastLap ? ` · ${messages.stage.lastLap}` : ''}</h3>
      <div class="throws">
        <div role="status">
          ${keyed(final?.rolls, html`<p class="throw latest">${latest()}</p>`)}
        </div>
        ${leader && html`<p class="throw leader">${thrown(`${messages.stage.leads} · ${this.rankOf(leader.dice, plan)}`, leader)}</p>`}
      </div>
      <ul class="finalists ${plan.finalists.length > 12 ? 'many' : ''}">
        ${plan.finalists.map(
          ({ name, table }, seat) =>
            html`<li aria-current=${seat === turn}>
              ${seat === leader?.seat ? crownIcon() : undefined}
              <small title=${messages.table(table)}>${table}</small><bdi>${name}</bdi>
            </li>`,
        )}
      </ul>
    `;
  }

  #winner(plan: TablePlan, { leader }: NonNullable<Standings['final']>) {
    const messages = this.messages();
    const winner = plan.finalists[leader?.seat ?? -1];
    if (!winner || !leader)
      return html`<p class="waiting" role="status">${messages.stage.noWinner}</p>`;
    const prize = plan.final.prizeNames?.zhuangyuan;
    return html`
      <div class="winner" role="status">
        <h3>${crownIcon()}${messages.stage.winner}</h3>
        ${this.#name(winner.name, '--db-serif')} ${dice(leader.dice)}
        <p>
          ${[messages.table(winner.table), this.rankOf(leader.dice, plan), prize].filter(Boolean).join(' · ')}
        </p>
      </div>
    `;
  }
}

define('dicebowl-party-standings', PartyStandings);
