import { html } from 'lit';
import { define } from '../../../../ui/define.js';
import { controls } from '../../../../ui/theme/controls.js';
import '../log/log.js';
import type { PigProps } from '../props.js';
import { PigSheet } from './sheet.js';
import { tallyStyles } from './styles.js';
import { tally } from './tally.js';

export class PigScores extends PigSheet {
  static override styles = [controls, tallyStyles];

  protected draw(props: PigProps) {
    return html`
      <div class="stack">
        ${tally(props)}
        <dicebowl-pig-log .props=${props}></dicebowl-pig-log>
      </div>
    `;
  }
}

define('dicebowl-pig-scores', PigScores);
