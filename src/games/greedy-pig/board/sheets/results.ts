import { html, nothing } from 'lit';
import { define } from '../../../../ui/define.js';
import { faceStyles } from '../../../../ui/die/face.js';
import { download, fileName } from '../../../../ui/download.js';
import { controls } from '../../../../ui/theme/controls.js';
import { downloadIcon } from '../../../../ui/theme/icons.js';
import { pictureButton } from '../../../../table/picture/button.js';
import { piggyBank } from '../../../../ui/theme/pig-art.js';
import { facesClass, roundsShown, scored, type GreedyProps } from '../props.js';
import { headline } from '../stage/narration.js';
import { dotPlot, fixedRulesList, pupilTable, whenSat } from './figures.js';
import { poster, pupilsCsv, rollsCsv } from './report.js';
import { GreedySheet } from './sheet.js';
import { figureStyles, resultsStyles } from './styles.js';

export class GreedyResults extends GreedySheet {
  static override styles = [controls, faceStyles, figureStyles, resultsStyles];

  protected draw(props: GreedyProps) {
    const messages = this.messages();
    const rounds = roundsShown(props);
    const ranked = scored(props).filter(({ place }) => place);
    const [me, other] = facesClass(props) ? [] : ranked.filter(({ mine }) => mine);
    const save = (label: string, suffix: string, text: (props: GreedyProps) => string) => html`
      <button
        class="button"
        @click=${() => download(`${fileName(props.header)}${suffix}.csv`, text(props), 'text/csv;charset=utf-8')}
      >
        ${downloadIcon()}${label}
      </button>
    `;
    const hero = html`<div class="hero">
      ${piggyBank('crowned')}
      <h2>${headline(props)}</h2>
      ${me?.place && !other ? html`<p>${messages.yourResult(me.score, me.place, ranked.length)}</p>` : nothing}
    </div>`;
    const overview = [dotPlot(props), fixedRulesList(props, rounds)];
    // Nobody is there to scroll a big screen.
    if (props.bigScreen)
      return html`<div class="big">
        ${hero}
        <div class="figures">${overview}</div>
      </div>`;
    return html`
      <div class="stack">
        ${hero}
        <div class="row">
          ${props.players.length > 0 ? save(messages.csv, '', pupilsCsv) : nothing}
          ${save(messages.rollsCsv, '-rolls', rollsCsv)}
        </div>
        <div class="figures">${overview}${whenSat(props, rounds)}${pupilTable(props, rounds)}</div>
        ${ranked.length > 0 ? pictureButton(props, () => poster(props)) : nothing}
      </div>
    `;
  }
}

define('dicebowl-greedy-results', GreedyResults);
