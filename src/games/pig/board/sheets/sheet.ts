import { BoardPart } from '../../../../table/board/part.js';
import type { PigProps } from '../props.js';
import { pigMessages, sheetMessages } from '../../messages/index.js';

/** One of Pig's lazy parts: it draws props, and has both catalogues to do it with. */
export abstract class PigSheet extends BoardPart<PigProps> {
  protected readonly messages = this.translator(sheetMessages);
  protected readonly tableMessages = this.translator(pigMessages);
}
