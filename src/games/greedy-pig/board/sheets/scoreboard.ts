import { html } from 'lit';
import { define } from '../../../../ui/define.js';
import { faceStyles } from '../../../../ui/die/face.js';
import { controls } from '../../../../ui/theme/controls.js';
import { roundsShown, type GreedyProps } from '../props.js';
import { pupilTable, whenSat } from './figures.js';
import { GreedySheet } from './sheet.js';
import { figureStyles } from './styles.js';

export class GreedyScores extends GreedySheet {
  static override styles = [controls, faceStyles, figureStyles];

  protected draw(props: GreedyProps) {
    const rounds = roundsShown(props);
    return html`<div class="stack">${pupilTable(props, rounds)}${whenSat(props, rounds)}</div>`;
  }
}

define('dicebowl-greedy-scores', GreedyScores);
