import { html, nothing } from 'lit';
import { define } from '../../../../ui/define.js';
import { controls } from '../../../../ui/theme/controls.js';
import { piggyBank, type Mood } from '../../../../ui/theme/pig-art.js';
import type { GreedyProps } from '../props.js';
import { GreedySheet } from './sheet.js';
import { rulesStyles } from './styles.js';

const rule = (mood: Mood, [title, text]: string[]) => html`
  <div class="step">
    ${piggyBank(mood)}
    <p><b>${title}</b> ${text}</p>
  </div>
`;

export class GreedyRulesSheet extends GreedySheet {
  static override styles = [controls, rulesStyles];

  protected draw({ rules, header }: GreedyProps) {
    const messages = this.messages().rules;
    return html`
      <div class="stack">
        ${rule('keen', messages.stand)} ${rule('glad', messages.sit)}
        ${rule('sad', rules.rules === 'skunk' ? messages.skunk : messages.bust(rules.bust))}
        <p>${messages.end(rules.rounds)}</p>
        ${header.shared ? html`<p>${messages.room}</p>` : nothing}
      </div>
    `;
  }
}

define('dicebowl-greedy-rules', GreedyRulesSheet);
