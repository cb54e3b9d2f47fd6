import { faultInName } from '../../common/text.js';
import type { Identity } from '../../match/identity.js';
import { Refused } from '../../match/intents.js';
import type { Directive } from '../requests.js';
import { canRun, memberIn, type Roster } from '../roster.js';
import * as members from './members.js';
import * as seats from './seats.js';
import { resume, setup, start, toLobby } from './setup.js';
import { decided, type Change, type Table } from './table.js';

/** The requests that change the roster or the match, and need nothing else of the host. */
export type Decision = Exclude<
  Directive,
  { type: 'chat' | 'cheer' | 'call' | 'resume' | 'choose' | 'take-back' | 'let-in' }
>;

/** What comes of a member's request. It throws `Refused` where nothing can. */
export function decide(
  table: Table,
  by: { member: string; runs: boolean },
  request: Decision,
  identity: Identity,
): Change {
  const { roster, now } = table;
  const seated = (changed: Roster) => ({ roster: decided(changed, 'setup', now) });
  const reseated = (change: Change) => ({ ...change, ...seated(change.roster ?? roster) });
  switch (request.type) {
    case 'add-seat': {
      const { name, level } = request;
      const fault = name || level ? faultInName(name) : 'blank-name';
      if (fault) throw new Refused(fault);
      return seated(
        seats.add(table, level ? { name, level } : { name, member: by.member }, by.runs),
      );
    }
    case 'remove-seat':
      return seated(seats.remove(table, request.seat, by.runs ? undefined : by.member));
    case 'move-seat':
      return seated(seats.move(table, request.seat, request.to));
    case 'seat-member':
      return seated(seats.seatMember(table, request.member));
    case 'unseat':
      return reseated(seats.unseat(table, request, by));
    case 'ask-seat':
      return seated(seats.askFor(table, request.seat, by.member));
    case 'answer-ask':
      return reseated(seats.answerAsk(table, request));
    case 'give-seat':
      return reseated(seats.give(table, request.seat, request.member));
    case 'stand-in':
      return seats.standIn(table, request.seat);
    case 'pass-over':
      return seats.passOver(table, request.seat);
    case 'setup':
      return { roster: setup(table, request.changes) };
    case 'start':
      return request.resumed
        ? resume(table, request.resumed)
        : start(table, identity, request.seats);
    case 'to-lobby':
      return toLobby(table);
    case 'remove':
      return { roster: members.remove(table, by.member, request.member, request.forfeit) };
    case 'hand-over':
      if (by.member !== roster.owner) throw new Refused('not-host');
      return { roster: ownedBy(table, request.member) };
    case 'reclaim':
      if (by.member !== roster.creator) throw new Refused('not-host');
      return { roster: ownedBy(table, by.member) };
  }
}

export function ownedBy({ roster, present, now }: Table, owner: string): Roster {
  const member = memberIn(roster, owner);
  if (!member || !canRun(member) || !present.includes(owner)) throw new Refused('stale');
  return decided({ ...roster, owner }, 'owner', now);
}
