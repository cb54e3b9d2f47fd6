import { css, type CSSResultGroup } from 'lit';
import { faceStyles } from '../../die/face.js';
import { ScenePart } from '../../game/scene-part.js';
import { controls } from '../../theme/controls.js';
import type { BobingScene } from '../telling.js';
import { bobingWords } from '../words/index.js';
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
  }
  .mooncake {
    display: block;
    flex: none;
    font-family: var(--db-serif);
  }
`;

/** What BoBing's sheets have in common: a scene to draw, and both catalogues. */
export abstract class BobingSheet extends ScenePart<BobingScene> {
  static override styles: CSSResultGroup = [controls, faceStyles, shared];

  protected readonly names = this.speak(bobingWords);
  protected readonly words = this.speak(sheetWords);
}
