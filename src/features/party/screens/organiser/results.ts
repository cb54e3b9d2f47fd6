import { css, html } from 'lit';
import { sumOf, wonAt, type Account } from '../../logic/accounts.js';
import { clock } from '../../../../ui/clock.js';
import { define } from '../../../../ui/define.js';
import { download, fileName } from '../../../../ui/download.js';
import { crownIcon, downloadIcon } from '../../../../ui/theme/icons.js';
import { accountsCsv, accountsPages, moneyIn, noteOn } from './accounts.js';
import { button } from '../part.js';
import { DeskPart, deskStyles, type DeskProps } from './part.js';
import { Printer } from './printout.js';

const styles = css`
  .card {
    max-width: 40em;
    margin-inline: auto;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.8em;
    padding-block: 0.4em;
    border-top: 1px solid var(--db-line);
    overflow-wrap: anywhere;
  }
  li > :last-child {
    margin-left: auto;
  }
  .icon {
    margin-right: 0.2em;
  }
`;

/** What each table has won, and the export for finance. */
export class PartyResults extends DeskPart {
  static override styles = [deskStyles, styles];

  readonly #printer = new Printer(this);

  protected draw({ organiser }: DeskProps) {
    const { language } = this;
    const messages = this.deskMessages().results;
    const { accounts, plan } = organiser;
    const name = `${fileName({ game: 'party', startedAt: clock.now() })}.csv`;
    const save = () => download(name, accountsCsv(accounts, language), 'text/csv');
    const print = () =>
      this.#printer.show(accountsPages(this.titleOf(plan), accounts, language), language);
    const won = (those: Account[]) => {
      const { count, total } = sumOf(those.flatMap(wonAt));
      return [this.gameMessages().prizes(count), moneyIn(language)(total)]
        .filter(Boolean)
        .join(' · ');
    };
    const row = (account: Account) => {
      const { champion } = organiser.table(account.table);
      return html`<li>
        <b>${this.messages().table(account.table)}</b>
        ${champion && html`<span>${crownIcon()}<bdi>${champion}</bdi></span>`}
        <span class="hint">${noteOn(account, language)}</span>
        <span>${account.result && won([account])}</span>
      </li>`;
    };
    return html`<div class="card stack">
      <div class="row actions">
        ${button([downloadIcon(), messages.csv], save, 'gold')} ${button(messages.print, print)}
      </div>
      <ul>
        ${accounts.map(row)}
        <li><b>${messages.all}</b><b>${won(accounts)}</b></li>
      </ul>
      ${
        plan.closed || !organiser.ledger.begun || organiser.status === 'finished'
          ? undefined
          : button(messages.close, () => this.attempt(() => organiser.closeAccounts()))
      }
      ${plan.closed ? undefined : html`<p class="hint">${messages.aboutClose}</p>`}
    </div>`;
  }
}

define('dicebowl-party-results', PartyResults);
