import type { Device } from '../../../client/device.js';
import { GameClient } from '../../../client/game-client.js';
import type { Identity } from '../../../match/identity.js';
import type { Route } from '../../../net/route.js';
import type { Database } from '../../../storage/database.js';
import { findMatch } from '../../../storage/find.js';
import { Save } from '../../../storage/save.js';
import type { Opening } from '../logic/bowl-machine.js';
import { PartyBowl, type BowlOptions } from '../logic/bowl.js';
import { placeCell } from '../storage.js';
import { networkOnDemand } from './news.js';

type Options = Pick<BowlOptions, 'code' | 'table' | 'news' | 'standingNames'> & {
  route: Route;
  playerName: string | undefined;
};

const savedAs = (id: string) => async (database: Database) =>
  (await database.list()).summaries.filter(({ header }) => header.id === id).map(({ key }) => key);

/** A real bowl as this device plays and saves it. All that it needs to begin comes with this file. */
export class BowlClient {
  readonly client: GameClient;
  readonly bowl: PartyBowl;
  readonly #network;

  constructor(
    private readonly device: Device,
    private readonly options: Options,
  ) {
    const { code, table, route, playerName } = options;
    const cell = placeCell(code, table, playerName);
    this.client = new GameClient(device);
    this.client.open(null);
    this.#network = networkOnDemand(device, route);
    this.bowl = new PartyBowl({
      ...options,
      clock: device.clock,
      network: this.#network,
      notes: cell.read() ?? {},
      note: (notes) => cell.write(notes),
      open: (opening, keeper) => this.#open(opening, keeper),
      close: () => this.client.open(null),
    });
  }

  close(): void {
    this.bowl.close();
    this.#network.close();
    this.client.close();
  }

  async #open(opening: Opening, keeper: Identity) {
    const { clock } = this.device;
    const { code, table } = this.options;
    const found =
      typeof opening === 'string'
        ? await findMatch(clock, savedAs(opening))
        : { match: opening, summary: undefined };
    if (!found.match) return undefined;
    const { game, header } = found.match;
    const slot = `party/${code}/${table || 'final'}`;
    const save = new Save(clock, slot, found.summary?.identity ?? keeper, found, () => undefined);
    const plan = { game, settings: { dice: 'real' }, seats: header.seats };
    this.client.open({ plan, save, managed: true });
    // The names are worth keeping even before the first throw.
    save.keepWith({ aids: [], autoRoll: false });
    return this.client.table;
  }
}
