import { FINAL } from './code.js';
import { undoTimes, type Decision, type Ending, type Target } from './decisions.js';
import type { Party } from './party.js';
import type { Finalist, PartySetup } from './setup.js';

/** One table's part in a decision to finish early. */
export interface Finish extends Target {
  how: Ending;
  at: number;
  undoneAt: number | undefined;
}

/** A guest's phone, which is to leave the table `from` for the table `to`. Where they are one, any table. */
export interface Move {
  member: string;
  name: string;
  from: number;
  to: number;
}

/** The set-up, and the organiser's decisions replayed. */
export interface Plan extends PartySetup {
  /** The time of the last reset, or 0. */
  round: number;
  /** The tables that have been told to start, and not been voided since. */
  started: number[];
  /** The games that do not count. */
  voided: string[];
  /** The games that count whatever speaks against them. */
  accepted: string[];
  finishes: Finish[];
  moves: Move[];
  /** Who keeps a real bowl's score in place of the phone that began it. The latest is last. */
  keepers: { match: string | undefined; member: string; at: number }[];
  /** Who goes to the final from a game with no ZhuangYuan. The latest is last. */
  sent: { match: string | undefined; seat: number | undefined }[];
  /** Empty until the final is called. */
  finalists: Finalist[];
  /** Whether the final is to begin by itself once every finalist has come. */
  gathering: boolean;
  /** Set once the accounts are closed: the point of each game at which it counts. */
  closed: Target[] | undefined;
  /** The changes since then that were turned down. */
  declined: Target[];
}

const NOTHING_PLAYED = {
  started: [],
  sent: [],
  finalists: [],
  gathering: false,
  closed: undefined,
  declined: [],
} satisfies Partial<Plan>;

export function planOf({ setup, guests, decisions }: Party): Plan {
  const undone = undoTimes(decisions);
  const lists = { voided: [], accepted: [], finishes: [], moves: [], keepers: [] };
  return decisions.reduce<Plan>(
    (plan, decision) => {
      const undoneAt = undone.get(decision.at);
      if (undoneAt) return { ...plan, ...takenBack(plan, decision, undoneAt) };
      const voided = [...plan.voided, ...decision.voids];
      return { ...plan, voided, ...applied({ ...plan, voided }, decision) };
    },
    { ...setup, guests, round: 0, ...lists, ...NOTHING_PLAYED },
  );
}

function applied(plan: Plan, decision: Decision): Partial<Plan> {
  const { at, targets } = decision;
  const tables = targets.map(({ table }) => table);
  const match = targets[0]?.match;
  switch (decision.type) {
    case 'start':
      return { started: [...new Set([...plan.started, ...tables])] };
    case 'finish':
      return finished(plan, decision, undefined);
    case 'void':
      return stopped(plan, tables);
    case 'accept':
      return {
        voided: plan.voided.filter((other) => other !== match),
        accepted: match ? [...plan.accepted, match] : plan.accepted,
        closed: plan.closed?.filter(({ table }) => !tables.includes(table)).concat(targets),
      };
    case 'decline':
      return { declined: [...plan.declined, ...targets] };
    case 'keeper':
      return { keepers: [...plan.keepers, { match, member: decision.member, at }] };
    case 'move':
      return moved(plan, decision, tables);
    case 'send':
      return { sent: [...plan.sent, { match, seat: decision.seat }] };
    case 'final':
      return { finalists: decision.finalists, gathering: true };
    case 'call-off':
      return { ...stopped(plan, [FINAL]), finalists: [] };
    case 'close':
      return { closed: targets };
    case 'reset':
      return { ...stopped(plan, plan.started), ...NOTHING_PLAYED, round: at };
    case 'undo':
      return {};
  }
}

/** Most decisions are taken back by leaving them out. These two may have been carried out by then. */
function takenBack(plan: Plan, decision: Decision, undoneAt: number): Partial<Plan> {
  if (decision.type === 'finish') return finished(plan, decision, undoneAt);
  const tables = decision.targets.map(({ table }) => table);
  return decision.type === 'move' ? moved(plan, decision, tables.reverse()) : {};
}

const finished = (
  { finishes }: Plan,
  { how, at, targets }: Pick<Finish, 'how' | 'at'> & { targets: Target[] },
  undoneAt: number | undefined,
) => ({ finishes: [...finishes, ...targets.map((target) => ({ ...target, how, at, undoneAt }))] });

const moved = (
  { moves }: Plan,
  { member, name }: Pick<Move, 'member' | 'name'>,
  [from = 0, to = 0]: number[],
) => ({ moves: [...moves.filter((move) => move.member !== member), { member, name, from, to }] });

/** These tables wait for a new start, and nothing that they were told applies to their next games. */
const stopped = ({ started, finishes, gathering }: Plan, tables: number[]) => ({
  started: started.filter((table) => !tables.includes(table)),
  finishes: finishes.filter(({ table, match }) => match !== undefined || !tables.includes(table)),
  gathering: gathering && !tables.includes(FINAL),
});
