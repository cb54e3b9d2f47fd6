import type { RecordFault } from '../../../match/record-reader.js';
import type { Flaw } from '../../../match/step.js';

export default {
  title: 'Kept matches',
  none: 'Matches that you play are kept here, on this device.',
  unreadable: (matches: number) =>
    `${matches === 1 ? 'One kept match' : `${matches} kept matches`} could not be read, and will be left alone.`,
  damaged: 'This match could not be read. It has been left as it was.',
  inRoom: 'With friends',
  won: (name: string) => `${name} won`,
  draw: (names: string) => `A draw: ${names}`,
  noWinner: 'No winner',
  unfinished: (rolls: number) => `Unfinished, after ${rolls === 1 ? '1 roll' : `${rolls} rolls`}`,
  withLevel: (name: string, level: string) => `${name} (${level})`,
  score: (rounds: string) => `Score: ${rounds}`,
  record: {
    title: 'Your record at Pig',
    level: 'Against',
    won: 'Won',
    drawn: 'Drawn',
    lost: 'Lost',
    accuracy: (matches: number, latest: number) =>
      matches === 1
        ? `Accuracy in your last match: ${latest}%`
        : `Accuracy in your last ${matches} matches. The latest: ${latest}%`,
  },
  open: 'Open',
  resume: 'Resume',
  download: 'Download',
  delete: 'Delete',
  deleted: (days: number) => `Deleted. This can be undone for ${days} days.`,
  undo: 'Undo',
  recentlyDeleted: 'Recently deleted',
  erase: 'Delete for good',
  more: 'Show more',
  openRecord: 'Open a record file',
  checking: 'Checking the record…',
  notRead: 'The file could not be read.',
  faults: {
    empty: 'The file is empty.',
    'too-large': 'The file is too large: a record is at most 32 MB.',
    'not-json': 'The file is not JSON:',
    seal: 'The record does not fit its seal: it was changed after it was written.',
    'cut-short': 'The record is cut short: its end is missing. Download it again.',
    damaged: 'The record is damaged: it is not laid out as Dicebowl wrote it.',
    foreign: 'This is not a Dicebowl record.',
    newer: 'The record is from a newer version of Dicebowl. Update to open it.',
    header: 'The record’s game, rules or seats are not valid.',
  } satisfies Record<RecordFault, string>,
  wrongEntry: (entry: number, flaw: string) => `The record fails its check: entry ${entry} ${flaw}`,
  flaws: {
    malformed: 'is not a valid entry.',
    'too-long': 'is past the limit of 50,000 entries.',
    turn: 'is for a seat that was not on turn.',
    rules: 'is not allowed by the rules at that point.',
    secret: 'does not fit the host’s commitment.',
    dice: 'shows dice other than those that were rolled.',
    witness: 'breaks the order of a witnessed roll.',
  } satisfies Record<Flaw, string>,
};
