import { html } from 'lit';
import type { Language } from '../../../../common/language.js';
import { sheetMessages } from '../../messages/index.js';
import { amountOf } from '../money.js';
import { readAmount } from './amount.js';

/**
 * The line under an amount's field: how its text was read, unless that is the text itself, or a
 * button for each amount that it might mean. `choose` gets that amount as plain text.
 */
export function amountLine(text: string, language: Language, choose: (text: string) => void) {
  const { amount, choices } = readAmount(text);
  if (!choices) {
    if (String(amount) === text.trim()) return undefined;
    const { readAs } = sheetMessages.in(language).setup;
    return html`<p class="reading hint" role="status">${readAs(amount)}</p>`;
  }
  const button = (choice: number) => html`
    <button class="button" @click=${() => choose(String(choice))}>
      ${amountOf(choice, language)}
    </button>
  `;
  return choices.length > 0 ? html`<p class="reading row">${choices.map(button)}</p>` : undefined;
}
