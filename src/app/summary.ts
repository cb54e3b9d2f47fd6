import { seatNames } from '../client/names.js';
import { memberId } from '../match/identity.js';
import type { Summary } from '../storage/formats.js';
import type { Language } from '../common/language.js';
import { baseMessages } from '../ui/messages/index.js';

/** The players of a kept match, named as they were at the table. */
export function playersOf({ seats, header, identity }: Summary, language: Language): string[] {
  const me = memberId(identity);
  return seatNames(seats, baseMessages.in(language), ({ member, level }) =>
    header.shared ? member === me : !level,
  );
}

/** The matches to carry on with: the latest, then those of several people, then the rest. */
export function unfinishedOf(newestFirst: readonly Summary[]): Summary[] {
  const unfinished = newestFirst.filter((match) => isResumable(match) && match.rolls > 0);
  const isFamily = ({ seats }: Summary) => seats.filter(({ level }) => !level).length > 1;
  return [...new Set([...unfinished.slice(0, 1), ...unfinished.filter(isFamily), ...unfinished])];
}

/** Whether the match can be played on from here: a room's goes on in its room. */
export const isResumable = ({ winners, header }: Summary): boolean => !winners && !header.shared;

/** The id of the lab's strategy that played the computer's seat, if one did. */
export const labOpponentOf = ({ slot }: Summary): string | undefined =>
  /^app\/pig\?lab=(\w+)$/.exec(slot)?.[1];
