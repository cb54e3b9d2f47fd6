import { css, type CSSResultGroup } from 'lit';
import { faceStyles } from '../../../../ui/die/face.js';
import { controls } from '../../../../ui/theme/controls.js';
import { BoardPart } from '../../../../table/board/part.js';
import { messagesOf, type BobingProps } from '../narration.js';
import { bobingMessages, sheetMessages } from '../../messages/index.js';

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

  readonly #names = this.translator(bobingMessages);
  protected readonly names = () => (this.props ? messagesOf(this.props) : this.#names());
  protected readonly messages = this.translator(sheetMessages);
}
