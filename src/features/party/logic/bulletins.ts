import type { Clock } from '../../../common/clock.js';
import { isEqual } from '../../../common/equal.js';
import { encrypt } from './backup.js';
import { logFor } from './decisions.js';
import type { Ledger } from './ledger.js';
import type { Bulletin, News, TablePlan } from './news.js';
import { NEW_PARTY, type Party } from './party.js';
import { isPlayed } from './result.js';

/** A bulletin must fit into one of a room's messages. A longer backup is left to the whole log's holders. */
const MAX_BACKUP = 40_000;

/** With no table, it is for a stage or a guest who has yet to choose. */
export function tablePlanOf(ledger: Ledger, table = -1): TablePlan {
  const { title, tables, seats, real, showValues, round, finalists, moves } = ledger.plan;
  const shown = ({ prizeValues, ...settings }: TablePlan['settings']) =>
    showValues && prizeValues ? { ...settings, prizeValues } : settings;
  const result = ledger.current(table)?.result;
  return {
    ...{ title, tables, seats, real, round, finalists },
    settings: shown(ledger.plan.settings),
    final: shown(ledger.plan.final),
    begun: ledger.begun,
    moves: moves
      .filter(({ from, to }) => from === table || from === to)
      .map(({ member, to }) => ({ member, to })),
    arrivals: moves.filter(({ to }) => to === table).map(({ name }) => name),
    ...(result?.real && isPlayed(result) && { bowl: result.match }),
  };
}

/**
 * Writes what the tables are told of the party. Each part stays the very same until its content
 * changes, so a table is sent nothing when a decision concerns others.
 */
export class Bulletins {
  readonly #bulletins = new Map<number, Bulletin>();
  readonly #backups = new Map<number | 'log' | 'list', { party: Party; backup: string }>();

  constructor(private readonly options: { secret: string; clock: Clock }) {}

  for(party: Party, ledger: Ledger, table = -1): Bulletin {
    const games = ledger.games.at(table).map(({ result }) => result.match);
    const decisions = logFor(party.decisions, table, games);
    const own = this.#backup(table, { ...party, guests: [], guestsRevision: 0, decisions });
    const content = {
      plan: tablePlanOf(ledger, table),
      backup: own.length > MAX_BACKUP ? '' : own,
    };
    const last = this.#bulletins.get(table);
    if (last && isEqual({ ...last, ...content }, last)) return last;
    const at = Math.max(Math.round(this.options.clock.now()), (last?.at ?? 0) + 1);
    const bulletin = { at, ...content };
    this.#bulletins.set(table, bulletin);
    return bulletin;
  }

  whole(party: Party): Pick<News, 'wholeLog' | 'wholeList'> {
    const { guests, guestsRevision: revision } = party;
    const backup = this.#backup('list', { ...NEW_PARTY, guests, guestsRevision: revision });
    return {
      wholeLog: this.#backup('log', { ...party, guests: [], guestsRevision: 0 }),
      ...(revision > 0 && { wholeList: { revision, backup } }),
    };
  }

  #backup(key: number | 'log' | 'list', party: Party): string {
    const last = this.#backups.get(key);
    if (last && isEqual(last.party, party)) return last.backup;
    const backup = encrypt(this.options.secret, { party, games: [] });
    this.#backups.set(key, { party, backup });
    return backup;
  }
}
