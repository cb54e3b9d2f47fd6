import { html } from 'lit';
import { bobingMessages } from '../../../../games/bobing/messages/index.js';
import { shortSeal } from '../../../../client/snapshot.js';
import { sumOf, wonAt, type Account, type Item, type Sum } from '../../logic/accounts.js';
import { FINAL } from '../../logic/code.js';
import { toCsv } from '../../../../ui/csv.js';
import type { Language } from '../../../../common/language.js';
import { partyMessages, deskMessages } from '../../messages/index.js';

function prizeOf({ tier, name }: Item, language: Language): string {
  const title = bobingMessages.in(language).tiers[tier];
  return name?.trim() ? `${title} (${name.trim()})` : title;
}

/** What finance should know of how a table's figures came about. */
export function noteOn({ result, differs, disputed }: Account, language: Language): string {
  const messages = deskMessages.in(language).results;
  return [
    !result && !disputed && messages.noReport,
    result?.finished === false && messages.unfinished,
    result?.real && messages.typedIn,
    differs && messages.differs,
    disputed && messages.disputed[disputed],
  ]
    .filter(Boolean)
    .join(' · ');
}

export const moneyIn = (language: Language) => (amount: number | undefined) =>
  amount?.toLocaleString(language, { minimumFractionDigits: 2 });

/** A row for each person and prize, and then the unclaimed and the totals. */
export function accountsCsv(accounts: readonly Account[], language: Language): string {
  const { columns, ...messages } = deskMessages.in(language).results;
  const sum = (label: string, { count, total }: Sum) => [label, undefined, count, undefined, total];
  const itemised = (label: string, items: readonly Item[]) =>
    items.map((item) => [label, prizeOf(item, language), item.count, item.value, item.total]);
  const rows = accounts.flatMap((account) => {
    const { table, result, people, unclaimed } = account;
    const name = table === FINAL ? partyMessages.in(language).table(FINAL) : table;
    return [
      ...people.flatMap(({ name, items }) => itemised(name, items)),
      ...itemised(messages.unclaimed, unclaimed),
      sum(messages.won, sumOf(wonAt(account))),
    ].map((cells) => [
      name,
      ...cells,
      result && shortSeal(result.seal),
      noteOn(account, language) || undefined,
    ]);
  });
  const all = (label: string, items: Item[]) => [
    messages.all,
    ...sum(label, sumOf(items)),
    undefined,
    undefined,
  ];
  const { table, person, prize, count, value, total, seal, note } = columns;
  return toCsv([
    [table, person, prize, count, value, total, seal, note],
    ...rows,
    all(messages.won, accounts.flatMap(wonAt)),
    all(
      messages.allUnclaimed,
      accounts.flatMap(({ unclaimed }) => unclaimed),
    ),
  ]);
}

/** A page to sign for each table that has played, after one of the totals. */
export function accountsPages(title: string, accounts: readonly Account[], language: Language) {
  const { columns, ...messages } = deskMessages.in(language).results;
  const nameOf = partyMessages.in(language).table;
  const money = moneyIn(language);
  const numbers = (...cells: unknown[]) =>
    cells.map((cell) => html`<td class="number">${cell}</td>`);
  const heads = (...labels: string[]) =>
    labels.map((label) => html`<th class="number">${label}</th>`);
  const group = (label: string, items: readonly Item[]) =>
    html`<tbody>
      ${items.map(
        (item, row) =>
          html`<tr>
            ${row === 0 ? html`<th scope="rowgroup" rowspan=${items.length} dir="auto">${label}</th>` : undefined}
            <td>${prizeOf(item, language)}</td>
            ${numbers(item.count, money(item.value), money(item.total))}
            ${row === 0 ? html`<td class="signature" rowspan=${items.length}></td>` : undefined}
          </tr>`,
      )}
    </tbody>`;
  const page = (account: Account) => {
    const { table, result, people, unclaimed } = account;
    const won = sumOf(wonAt(account));
    return html`<section class="account">
      <table>
        <thead>
          <tr>
            <td class="heading" colspan="6">
              <h2>${title} · ${nameOf(table)}</h2>
              <p>
                ${columns.seal}
                <code>${result && shortSeal(result.seal)}</code> ${noteOn(account, language)}
              </p>
            </td>
          </tr>
          <tr>
            <th>${columns.person}</th>
            <th>${columns.prize}</th>
            ${heads(columns.count, columns.value, columns.total)}
            <th class="signature">${columns.signature}</th>
          </tr>
        </thead>
        ${people.map(({ name, items }) => group(name, items))}
        <tbody>
          <tr class="sum">
            <th colspan="2">${messages.won}</th>
            ${numbers(won.count, '', money(won.total))}
            <td></td>
          </tr>
        </tbody>
        ${group(messages.unclaimed, unclaimed)}
      </table>
    </section>`;
  };
  const sums = (those: readonly Account[]) => {
    const [won, left] = [
      sumOf(those.flatMap(wonAt)),
      sumOf(those.flatMap(({ unclaimed }) => unclaimed)),
    ];
    return numbers(won.count, money(won.total), left.count, money(left.total));
  };
  return html`<section class="account">
      <h1 dir="auto">${title}</h1>
      <table>
        <thead>
          <tr>
            <th>${columns.table}</th>
            ${heads(messages.won, messages.wonValue, messages.unclaimed, messages.unclaimedValue)}
            <th>${columns.seal}</th>
          </tr>
        </thead>
        <tbody>
          ${accounts.map(
            (account) =>
              html`<tr>
                <th>${nameOf(account.table)}</th>
                ${sums([account])}
                <td>
                  ${account.result && shortSeal(account.result.seal)} ${noteOn(account, language)}
                </td>
              </tr>`,
          )}
          <tr class="sum">
            <th>${messages.all}</th>
            ${sums(accounts)}
            <td></td>
          </tr>
        </tbody>
      </table>
    </section>
    ${accounts.filter(({ result }) => result).map(page)}`;
}
