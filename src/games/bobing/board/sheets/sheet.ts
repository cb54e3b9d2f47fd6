import { css, type CSSResultGroup } from 'lit';
import { faceStyles } from '../../../../ui/die/face.js';
import { controls } from '../../../../ui/theme/controls.js';
import { BoardPart } from '../../../../table/board/part.js';
import { wordsOf, type BobingProps } from '../narration.js';
import { bobingWords } from '../../messages/index.js';
import { sheetWords } from './words/index.js';

const shared = css`
  :host {
    display: block;
  }
  .plain {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .faces {
    display: flex;
    gap: 0.3em;
    font-size: var(--db-em);
  }
  .mooncake {
    display: block;
    flex: none;
    font-family: var(--db-serif);
  }
`;

/** What BoBing's sheets have in common: props to draw, and both catalogues. */
export abstract class BobingSheet extends BoardPart<BobingProps> {
  static override styles: CSSResultGroup = [controls, faceStyles, shared];

  readonly #names = this.speak(bobingWords);
  protected readonly names = () => (this.props ? wordsOf(this.props) : this.#names());
  protected readonly words = this.speak(sheetWords);
}
