import { css, html } from 'lit';
import { define } from '../../../../ui/define.js';
import '../../../../ui/player-list/player-list.js';
import { controls } from '../../../../ui/theme/controls.js';
import { BoardPart } from '../../../../table/board/part.js';
import { prizeArt } from '../art/prize.js';
import { totalAt, type BobingProps } from '../narration.js';
import { standings, tiersIn } from '../sheets/winnings.js';
import './stage.js';

const styles = css`
  /* Any wider, the stage would set its prizes out in wings. */
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / min(66%, 155cqh) minmax(0, 1fr);
    gap: 1em;
    height: 100%;
  }
  .stage {
    container-type: size;
  }
  .card {
    padding: 0.5em 0.5em 0.3em;
  }
  @container (aspect-ratio < 1.2) {
    :host {
      grid-template: minmax(0, 2fr) minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
`;

/** The stage, and beside it each player's best prize and how many they have. */
class BigTable extends BoardPart<BobingProps> {
  static override styles = [controls, styles];

  protected draw(props: BobingProps) {
    const rows = standings(props).map(({ player, tally }) => {
      const best =
        player.seat === props.step.state.claims[0]?.seat ? 'zhuangyuan' : tiersIn(tally)[0];
      return {
        ...player,
        onTurn: player.seat === props.step.standing.turn,
        emblem: best && prizeArt(props, best),
        total: totalAt(props, player),
      };
    });
    return html`
      <div class="stage">
        <dicebowl-bobing-big-stage .props=${props}></dicebowl-bobing-big-stage>
      </div>
      <dicebowl-player-list class="card" .rows=${rows}></dicebowl-player-list>
    `;
  }
}

define('dicebowl-bobing-big-table', BigTable);
