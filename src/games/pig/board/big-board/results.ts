import { css, html, nothing } from 'lit';
import { define } from '../../../../ui/define.js';
import { styled } from '../../../../ui/styled.js';
import { controls } from '../../../../ui/theme/controls.js';
import { finale, finaleStyles } from '../../../../table/board/finale.js';
import { piggyBank } from '../../../../ui/theme/pig-art.js';
import { coins, coinStyles } from '../coins.js';
import { headline } from '../narration.js';
import type { PigProps } from '../props.js';
import { PigSheet } from '../sheets/sheet.js';
import { standings } from '../sheets/tally.js';

const styles = css`
  .art {
    width: 52cqmin;
  }
  .art svg {
    display: block;
    overflow: visible;
  }
  .cash {
    font-size: 2em;
  }
`;

/** Who won the match, and how many rounds everyone won. */
class BigResults extends PigSheet {
  static override styles = [controls, coinStyles, finaleStyles, styles];

  protected draw(props: PigProps) {
    const { phase, roundsWon } = props.step.state;
    const drawn = phase === 'drawn';
    const rows = standings(props).map((player) => ({
      ...player,
      presence: undefined,
      total: String(roundsWon[player.seat] ?? 0),
    }));
    const [first, second] = rows;
    return finale({
      art: html`<div aria-hidden="true" ${styled({ '--tempo': props.tempo })}>
        ${piggyBank(drawn ? 'keen' : 'crowned')}${drawn ? nothing : coins(32)}
      </div>`,
      headline: headline(props),
      feat: `${this.messages().won} ${first?.total}–${second?.total}`,
      rows,
    });
  }
}

define('dicebowl-pig-big-results', BigResults);
