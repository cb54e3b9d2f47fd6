import { BoardPart } from '../../../../table/board/part.js';
import type { GreedyProps } from '../props.js';
import { greedyMessages, sheetMessages } from '../../messages/index.js';

/** One of the game's sheets: it draws props, and has both catalogues to do it with. */
export abstract class GreedySheet extends BoardPart<GreedyProps> {
  protected readonly messages = this.translator(sheetMessages);
  protected readonly greedyMessages = this.translator(greedyMessages);
}
