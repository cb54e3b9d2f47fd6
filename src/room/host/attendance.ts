import type { Attendance } from '../messages.js';
import { memberIn } from '../roster.js';
import { runnerOf } from './controls.js';
import type { Term } from './term.js';

/** Who is here, who has the controls and why play waits, as the host sees it now. */
export function attendanceOf(term: Term): Attendance {
  const { me, state } = term.room;
  const { table, connections } = term;
  const pause = term.pause.reason;
  const here = [me, ...connections.having('here')];
  const hidden = table.present.filter((id) =>
    id === me ? state.profile.hidden : connections.members.get(id)?.hidden,
  );
  const { runner } = state.attendance;
  const { waiting, relayed } = connections;
  const excused =
    (pause === 'recovering' || term.reload.possible) && memberIn(table.roster, runner);
  return {
    here,
    weak: connections.having('weak'),
    hidden,
    runner: excused ? runner : runnerOf(table, { here, hidden, runner }),
    pause,
    ...(waiting.length > 0 && { waiting }),
    ...(relayed.length > 0 && { relayed }),
    ...(pause === 'resume' && { awaited: term.pause.awaited }),
    ...(pause === 'choosing' && { copies: term.copies.choice }),
  };
}
