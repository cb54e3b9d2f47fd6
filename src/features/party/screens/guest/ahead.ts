import { bobingBoard } from '../../../../games/bobing/board/board.js';

/*
 * What a real bowl needs to end its game and give its record. It is fetched at the start, since the
 * network may be gone by then, and plain http has no service worker.
 */

export const fetchAhead = (): Promise<unknown> =>
  Promise.all([
    bobingBoard.sheets(),
    import('../../../../table/panels/panel.js'),
    import('../../../../ui/file-sheet/file-sheet.js'),
  ]);
