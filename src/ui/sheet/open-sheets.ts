import { Emitter } from '../../common/emitter.js';

/** The dialogs of the sheets that are open, which the site closes on Back. */
export const openSheets = new Set<HTMLDialogElement>();
export const sheetOpened = new Emitter();
