import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { after } from '../../common/clock.js';
import { clock } from '../clock.js';
import { define } from '../define.js';
import { Localized } from '../localized.js';
import { styled } from '../styled.js';
import { avatar } from '../theme/avatar.js';
import { controls } from '../theme/controls.js';
import { exitIcon, offlineIcon } from '../theme/icons.js';
import { baseMessages, listMessages } from '../messages/index.js';
import { fit, SMALLEST, type Fit } from './fit.js';

export interface PlayerRow {
  seat: number;
  name: string;
  computer?: boolean;
  presence?: 'here' | 'weak' | 'away';
  left?: boolean;
  leads?: boolean;
  onTurn?: boolean;
  /** A small picture before the total. */
  emblem?: TemplateResult;
  total?: string;
  /** What they have won, under the name. */
  details?: readonly string[];
}

const styles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) 1.5em / minmax(0, 1fr);
  }
  .box {
    overflow: hidden;
  }
  ol {
    display: grid;
    grid-template: repeat(var(--rows), 1fr) / repeat(var(--columns), minmax(0, 1fr));
    grid-auto-flow: column;
    column-gap: 0.4em;
    margin: 0;
    padding: 0;
    font-size: calc(var(--size) * 1em);
    line-height: 1.15;
    list-style: none;
    overflow-wrap: anywhere;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35em;
    padding: 0.2em 0.3em;
    border-radius: 0.5em;
  }
  .measuring li {
    position: static;
    width: auto;
    height: auto;
    contain: none;
    white-space: normal;
  }
  .whole-words {
    overflow-wrap: normal;
  }
  .avatar {
    font-size: 0.6em;
  }
  .who {
    flex: 1;
    min-width: 0;
  }
  .name {
    font-weight: 600;
  }
  .leads .name,
  .total {
    color: var(--db-gold-text);
  }
  .details {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9em;
    color: var(--db-muted);
    font-size: max(0.7em, 1.1em / var(--size));
  }
  .emblem {
    flex: none;
    width: 1.2em;
    font-family: var(--db-serif);
  }
  .emblem svg {
    display: block;
  }
  .total {
    flex: none;
    min-width: 2ch;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .away {
    display: flex;
    color: var(--db-red-text);
    font-size: 0.89em;
  }
  [aria-current='true'] {
    background: var(--db-gold);
    color: var(--db-on-gold);
    --db-gold-text: var(--db-on-gold);
    --db-red-text: var(--db-on-gold);
  }
  .page {
    align-self: end;
    color: var(--db-muted);
    font-size: 1.1em;
    line-height: 1.2;
    text-align: center;
  }
`;

const PAGE_MS = 8000;

/** Players in lettering as large as the box allows. None is cut: too many take turns, by pages. */
export class PlayerList extends Localized {
  static override styles = [controls, styles];

  @property({ attribute: false }) rows: readonly PlayerRow[] = [];
  /** The list's name, where it is not the standings. */
  @property() label?: string;
  @state() private turns = 0;

  readonly #messages = this.translator(listMessages);
  readonly #observer = new ResizeObserver(() => this.requestUpdate());
  #fit: Fit = { size: 1, columns: 1, perPage: 1 };
  /** All that `#fit` depends on. The order of the rows is no part of it. */
  #fitted?: string;
  #cancel?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this);
    this.#turnPages();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
    this.#cancel?.();
  }

  #turnPages(): void {
    this.#cancel = after(clock, PAGE_MS, () => {
      this.turns += 1;
      this.#turnPages();
    });
  }

  protected override render() {
    const messages = this.#messages();
    const { size, columns, perPage } = this.#fit;
    const pages = Math.ceil(this.rows.length / perPage);
    const page = this.turns % pages;
    const look = { '--size': size, '--columns': columns, '--rows': Math.ceil(perPage / columns) };
    return html`
      <div class="box" ${styled(look)}>
        <ol aria-label=${this.label ?? messages.standings}>
          ${this.rows.map((row, index) => this.#row(row, Math.floor(index / perPage) === page))}
        </ol>
      </div>
      ${pages > 1 ? html`<p class="page">${messages.page(page + 1, pages)}</p>` : nothing}
    `;
  }

  #row(row: PlayerRow, shown: boolean) {
    const { name, presence, leads, onTurn = false, emblem, total, details } = row;
    const base = baseMessages.in(this.language);
    return html`
      <li class="${leads ? 'leads' : ''} ${shown ? '' : 'unseen'}" aria-current=${onTurn}>
        ${presence === 'away' ? html`<span class="away" role="img" aria-label=${row.left ? base.left : base.presence.away}>${row.left ? exitIcon() : offlineIcon()}</span>` : avatar(row)}
        <div class="who">
          <bdi class="name">${name}</bdi>
          ${details && html`<p class="details">${details.map((detail) => html`<span>${detail}</span> `)}</p>`}
        </div>
        ${'emblem' in row ? html`<span class="emblem">${emblem}</span>` : nothing}
        ${total && html`<span class="total">${total}</span>`}
      </li>
    `;
  }

  protected override updated(): void {
    const list = this.renderRoot.querySelector('ol');
    const box = list?.parentElement;
    if (!list || !box) return;
    const height = box.clientHeight;
    const texts = this.rows.map(({ name, total = '', details }) =>
      [name, Math.max(2, total.length), details].join(),
    );
    const fitted = [box.clientWidth, height, this.language, ...texts.sort()].join();
    if (fitted === this.#fitted) return;
    this.#fitted = fitted;
    this.#fit = fit(texts.length, (size, columns) => capacity(list, height, size, columns));
    list.className = '';
    list.removeAttribute('style');
    this.turns = 0;
    this.requestUpdate();
  }
}

/** Rows are all as high as the highest. A word may break only where nothing else is left to try. */
function capacity(list: HTMLElement, height: number, size: number, columns: number): number {
  const rows = Math.max(1, Math.ceil(list.children.length / columns));
  for (const [name, value] of Object.entries({ size, columns, rows }))
    list.style.setProperty(`--${name}`, String(value));
  const lastResort = size === SMALLEST && columns === 1;
  list.className = lastResort ? 'measuring' : 'measuring whole-words';
  const breaks = [...list.querySelectorAll('.who')].some(
    (who) => who.scrollWidth > who.clientWidth,
  );
  return breaks ? 0 : columns * Math.floor((height * rows) / list.offsetHeight);
}

define('dicebowl-player-list', PlayerList);
