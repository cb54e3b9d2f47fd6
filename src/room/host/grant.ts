import { refusalOf, Refused, type Refusal } from '../../match/intents.js';
import type { Answer } from '../context.js';
import { needsControls, needsManager, stepsIn, type Request } from '../requests.js';
import { seatedMembers } from '../state.js';
import { decide } from './decide.js';
import { takeBack } from './seats.js';
import type { Term } from './term.js';

/** Does what a member, or the host itself, asks for. Answers with the reason where it cannot. */
export function grant(
  term: Term,
  member: string,
  request: Request,
  answer: Answer,
  directed = false,
): void {
  const { room, handover } = term;
  const runs = directed || member === room.state.attendance.runner;
  if (term.closed) return answer('not-playing');
  if (needsControls(request) && !runs && !mayStepIn(term, member, request))
    return answer('not-host');
  if (room.options.managed && !directed && needsManager(request)) return answer('not-host');
  if (request.type === 'call') return term.submit(request, answer);
  let refusal: Refusal | undefined;
  try {
    carryOut(term, member, runs, request);
  } catch (error) {
    refusal = refusalOf(error);
  }
  // The answer follows what it announces, but must be out before a handover closes the channel.
  const { successor } = handover;
  handover.successor = undefined;
  term.update();
  answer(refusal);
  handover.successor ??= successor;
  if (successor) term.update();
}

/** A player without the controls can step in only for the seat on turn. */
function mayStepIn({ live, room }: Term, member: string, request: Request): boolean {
  const onTurn = !('seat' in request) || request.seat === room.state.match?.last.standing.turn;
  return stepsIn(request) && onTurn && live.mayStepIn(member);
}

function carryOut(
  term: Term,
  member: string,
  runs: boolean,
  request: Exclude<Request, { type: 'call' }>,
): void {
  const { room } = term;
  switch (request.type) {
    case 'chat':
    case 'cheer':
      return term.talk.say(term.roster, member, request);
    case 'take-back':
      if (request.seat === undefined) term.live.back.add(member);
      else term.apply(takeBack(term.table, request.seat, member));
      return;
    case 'let-in':
      for (const caller of request.members) term.connections.decide(caller, request.granted);
      return;
    case 'resume':
      if (!runs && !seatedMembers(room.state).includes(member)) throw new Refused('not-playing');
      return term.pause.resume();
    case 'choose':
      if (term.pause.reason !== 'choosing' || !term.copies.choose(request.seal))
        throw new Refused('stale');
      return;
    default:
      if (term.pause.reason) throw new Refused('not-playing');
      term.apply(decide(term.table, { member, runs }, request, room.options.identity));
      if (request.type === 'remove') term.lease.replaceToken();
      if (request.type === 'hand-over' || request.type === 'reclaim')
        term.handover.successor = term.roster.owner === room.me ? undefined : term.roster.owner;
  }
}
