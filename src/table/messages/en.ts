import type { RecordFault } from '../../match/record-reader.js';
import type { Flaw } from '../../match/step.js';

export default {
  rules: 'Rules',
  scoreboard: 'Scoreboard',
  settings: 'Settings',
  results: 'Results',
  fairDice: 'Fair dice',
  fairDiceMarked: (n: number) => `Fair dice: ${n} marked`,
  unfair: (host: string) => `The dice of the host, ${host}, failed this device’s check.`,
  turnOf: (name: string) => `${name}’s turn`,
  playAgain: 'Play again',
  hostDecides: 'Waiting for the host',
  restarted: 'A new match has begun. The unfinished one can be downloaded from Settings.',
  notSaving: 'Not saving',

  panels: {
    paces: { normal: 'Normal', fast: 'Fast', instant: 'Instant' },
    spoken: 'Spoken calls',
    spokenHint: 'This device says whose turn it is and what was won.',
    players: {
      title: 'Change the players',
      name: 'New name',
      rename: 'Rename',
      passOver: 'Skip their turns',
      skipped: 'Skipped',
      remove: 'Remove',
      confirmRemove: (name: string) => `Take ${name} off the table?`,
      forfeit: 'Remove, and put their prizes back',
      cancel: 'Cancel',
    },
    download: 'Download record',
    downloadUnfinished: 'Download the unfinished match',
    aboutSeal: 'The same on every device and in the record file, unless something was changed.',
    toLobby: 'Back to the lobby',
    changeSetup: 'Change set-up',
    fair: {
      tally: (checked: number, rolls: number): string => {
        if (rolls === 0) return 'This device will check every roll.';
        if (checked === rolls)
          return `Every roll so far (${rolls}) has passed this device’s check.`;
        return `Fully checked: ${checked} of ${rolls} rolls. The rest carry one of the marks below.`;
      },
      failed: (entry: number) =>
        `The fault is at entry ${entry} of the match’s record. To be safe, play on with another host.`,
      how: [
        'Before each roll, the host’s device picks a secret number and shows everyone a fingerprint of it, so that it cannot be swapped.',
        'Another player’s device then adds a random number of its own. The dice come from the two together, so neither can choose or foresee them.',
        'The secret is shown, and every device checks it against the fingerprint and works out the dice for itself.',
      ],
      unwitnessed:
        'No other device answered within a second, so the host’s device made the roll alone. A weak connection can cause this. If it keeps happening, let someone else host.',
      redone:
        'The host changed while the dice were in the air, so the new host made the roll again.',
      limits:
        'A host could still stall, or cheat together with another player. This is for games among friends, not for money.',
    },
  },

  shake: {
    shake: 'Shake to throw',
    refused:
      'This device did not allow its motion to be read. Close the browser, open the game again and allow it.',
  },

  picture: {
    share: 'Share a picture',
    failed: 'The picture could not be made. Check the connection and try again.',
  },

  records: {
    notRead: 'The file could not be read.',
    faults: {
      empty: 'The file is empty.',
      'too-large': 'The file is too large: a record is at most 32 MB.',
      'not-json': 'This is not a Dicebowl record, or not all of one: the file is not JSON.',
      encoding:
        'This is not a Dicebowl record, or it was changed by being saved in another encoding. Download it again.',
      seal: 'The file was changed after it was written: it was edited, or saved in another encoding. Download it again.',
      'cut-short': 'The record is cut short: its end is missing. Download it again.',
      damaged: 'The file was changed or damaged: it is not laid out as Dicebowl wrote it.',
      foreign: 'This is not a Dicebowl record.',
      newer: 'The record is from a newer version of Dicebowl. Update to open it.',
      header: 'The file was changed after it was written: its game, rules or seats are not valid.',
    } satisfies Record<RecordFault, string>,
    wrongEntry: (entry: number, flaw: string) =>
      `The file was changed after it was written: entry ${entry} ${flaw}`,
    flaws: {
      malformed: 'is not a valid entry.',
      'too-long': 'is past the limit of 50,000 entries.',
      turn: 'is for a seat that was not on turn.',
      rules: 'is not allowed by the rules at that point.',
      secret: 'does not fit the host’s commitment.',
      dice: 'shows dice other than those that were rolled.',
      witness: 'breaks the order of a witnessed roll.',
    } satisfies Record<Flaw, string>,
  },
};
