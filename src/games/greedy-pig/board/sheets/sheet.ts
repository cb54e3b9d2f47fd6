import { BoardPart } from '../../../../table/board/part.js';
import type { GreedyProps } from '../props.js';
import { stageWords } from '../../messages/index.js';
import { sheetWords } from './words/index.js';

/** One of the game's sheets: it draws props, and has both catalogues to do it with. */
export abstract class GreedySheet extends BoardPart<GreedyProps> {
  protected readonly words = this.speak(sheetWords);
  protected readonly stageWords = this.speak(stageWords);
}
