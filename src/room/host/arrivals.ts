import type { Join } from '../messages.js';
import { isLed, memberIn } from '../roster.js';
import { bringsTheRoom, goneAs, ownership, takesTheLead } from './admission.js';
import { ownedBy } from './decide.js';
import type { GuestChannel, GuestConnection } from './guest-connection.js';
import { enrol, exit } from './members.js';
import { serve } from './serve.js';
import type { Term } from './term.js';

/** Takes in what a caller brings, and calls `then` unless the host will not go on with it. */
export function receive(term: Term, join: Join, channel: GuestChannel, then: () => void): void {
  const { member } = join;
  if (bringsTheRoom(term.roster, join)) return term.handover.yieldTo(member);
  const claim = ownership(term.roster, join);
  if (claim === 'unproven') return term.connections.drop(channel, claim);
  if (claim === 'needs-secret') return channel.send({ type: 'trade' });
  term.routes.arrived(member);
  const proceed = () => {
    if (join.exit && memberIn(term.roster, member))
      term.apply({ roster: exit(term.roster, member) });
    if (!goneAs(term.roster, term.room.me)) then();
    term.update();
  };
  if (!term.copies.counts(member, join)) return proceed();
  term.copies.meet(member, join, channel, proceed);
  term.update();
}

export const comesToLead = ({ table, room }: Term, join: Join): boolean =>
  takesTheLead(table, room.options.invited, join);

/** Enrols a caller who has been let in, and sends what they have missed. */
export function admit(term: Term, guest: GuestConnection): void {
  const { member, channel, join } = guest;
  const { me, state } = term.room;
  if (join.exit) return serve(term, guest, { type: 'exit' });
  if (!guest.hidden) term.live.back.add(member);
  const leads = comesToLead(term, join);
  // Our own second tab takes the seat, and hosting with it. So does a game's leader who is back.
  if (member === me || leads || (isLed(term.roster) && member === term.roster.owner))
    term.handover.successor = member;
  if (member === state.attendance.runner) term.reload.end();
  term.pause.arrive(member, join.roster?.id === term.roster.id ? join.seenAt : 0);
  term.apply({ roster: enrol(term.table, guest.asMember) });
  if (leads) term.apply({ roster: ownedBy(term.table, member) });
  term.update();
  for (const post of Object.values(state.posts)) channel.send(post);
  term.talk.catchUp(guest);
}
