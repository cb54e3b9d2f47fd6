import type { Device } from '../../../client/device.js';
import { Emitter } from '../../../common/emitter.js';
import { isEqual } from '../../../common/equal.js';
import { load } from '../../../common/loader.js';
import type { Route } from '../../../net/route.js';
import type { StorageFault } from '../../../storage/cell.js';
import type { PartyCopy } from '../logic/backup.js';
import type { Game } from '../logic/games.js';
import { Organiser } from '../logic/organiser.js';
import { mergeParties, NEW_PARTY, type Party } from '../logic/party.js';
import { partyCode } from '../logic/secret.js';
import type { Setup } from '../logic/setup.js';
import { gameCell, gameCells, organisedCell } from '../storage.js';

/** A party as one device has it. It is `linked` where another device had it first. */
export type KeptParty = PartyCopy & { linked?: boolean };

/** What this device has of a party, with what the organiser's link brought. */
export function copyOf(secret: string, linked?: Party, first?: Partial<Setup>): KeptParty {
  const code = partyCode(secret);
  const kept = organisedCell(code).read();
  if (!kept) {
    const party = linked ?? { ...NEW_PARTY, setup: { ...NEW_PARTY.setup, ...first } };
    return { party, games: [], linked: linked !== undefined };
  }
  const games = [...kept.games, ...gameCells(code).flatMap((cell) => cell.read() ?? [])];
  const party = linked && games.length === 0 ? mergeParties(kept.party, linked) : kept.party;
  return { party, games, linked: kept.linked };
}

const outline = ({ log, ...game }: Game) => ({ ...game, log: log !== undefined });

/** Saves a party at every change. It writes only the parts that have changed. */
export class PartyStore {
  readonly #code: string;
  #party?: Party;
  #unsaved: Game[] = [];
  readonly #games = new Map<string, ReturnType<typeof outline>>();

  constructor(
    private readonly device: Device,
    private readonly secret: string,
    private readonly linked: boolean | undefined,
  ) {
    this.#code = partyCode(secret);
  }

  keep({ party, games }: PartyCopy): StorageFault | undefined {
    for (const match of this.#games.keys()) {
      if (games.some(({ result }) => result.match === match)) continue;
      gameCell(this.#code, match).clear();
      this.#games.delete(match);
    }
    const unsaved = games.filter((game) => !this.#keepGame(game));
    if (party === this.#party && unsaved.length + this.#unsaved.length === 0) return undefined;
    const { secret, linked } = this;
    const usedAt = Math.round(this.device.clock.now());
    this.#unsaved = unsaved.map((game) => ({ ...game, log: undefined }));
    const cell = organisedCell(this.#code);
    const fault = cell.write({ secret, usedAt, linked, party, games: this.#unsaved });
    this.#party = fault ? undefined : party;
    return fault;
  }

  /** Where there is no room for a game's log, its result matters more. */
  #keepGame(game: Game): boolean {
    const { match } = game.result;
    if (isEqual(outline(game), this.#games.get(match))) return true;
    const cell = gameCell(this.#code, match);
    const fault = cell.write(game) && cell.write({ ...game, log: undefined });
    if (!fault) this.#games.set(match, outline(game));
    return !fault;
  }
}

/** A party as this device runs it, and its saving. */
export class Organising {
  readonly changed = new Emitter();
  /** Undefined until the code for connections has come. */
  organiser?: Organiser;
  readonly opened: Promise<void>;
  storageFault?: StorageFault;
  #closed = false;

  constructor(
    device: Device,
    secret: string,
    route: Route,
    readonly copy: KeptParty,
  ) {
    const { clock } = device;
    const store = new PartyStore(device, secret, copy.linked);
    const keep = (latest: PartyCopy) => (this.storageFault = store.keep(latest));
    const wanted = () => !this.#closed;
    this.opened = load(clock, () => device.loadNetwork(), { wanted }).then((connect) => {
      if (!connect || this.#closed) return;
      this.organiser = new Organiser({ secret, network: connect(route), clock, copy, keep });
      keep(this.organiser.books.copy);
      this.organiser.changed.subscribe(() => this.#closed || this.changed.emit());
      this.changed.emit();
    });
  }

  close(): void {
    this.#closed = true;
    this.organiser?.close();
  }
}
