import { BoardPart } from '../../../../table/board/part.js';
import type { PigProps } from '../props.js';
import { pigWords } from '../../messages/index.js';
import { sheetWords } from './words/index.js';

/** One of Pig's lazy parts: it draws props, and has both catalogues to do it with. */
export abstract class PigSheet extends BoardPart<PigProps> {
  protected readonly words = this.speak(sheetWords);
  protected readonly tableWords = this.speak(pigWords);
}
