import type { Board } from '../board/board.js';
import type { BoardProps } from '../board/props.js';
import type { Snapshot } from '../../client/snapshot.js';
import type { RecordFile } from '../../match/record.js';
import type { Preferences } from '../../ui/preferences.js';
import type { RoomProps } from '../room/props.js';

export type PanelName = 'rules' | 'scoreboard' | 'settings' | 'fairness';

/** What the frame hands to its parts. */
export interface FrameProps {
  board: Board;
  snapshot: Snapshot;
  /** Undefined while a room's lobby, or the like, covers the board. */
  props: BoardProps | undefined;
  room: RoomProps | undefined;
  preferences: Preferences;
  record: () => RecordFile;
  open: (panel: PanelName) => void;
}
