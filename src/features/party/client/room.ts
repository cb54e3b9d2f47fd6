import { Emitter } from '../../../common/emitter.js';
import { tableCode } from '../logic/code.js';
import type { PartyNews } from '../logic/news.js';
import { PartyRoom } from '../logic/party-room.js';
import { Room } from '../../../room/room.js';
import type { RoomConfig } from '../../../client/config.js';
import type { Device } from '../../../client/device.js';
import { GameClient } from '../../../client/game-client.js';

export type Joining = Pick<
  RoomConfig,
  'route' | 'name' | 'nickname' | 'identity' | 'screen' | 'inviteUrl' | 'noChat'
>;

const SETUP = { game: 'bobing', settings: {} };

/** A client in the room of one of a party's tables. */
export class TableClient {
  readonly changed = new Emitter();
  readonly client: GameClient;
  party?: PartyRoom;
  readonly #unsubscribe: () => void;

  constructor(
    private readonly device: Device,
    private readonly options: { code: string; table: number; news: PartyNews },
  ) {
    this.client = new GameClient(device);
    this.#unsubscribe = this.client.changed.subscribe(() => this.#follow());
  }

  open(joining: Joining): void {
    const code = tableCode(this.options.code, this.options.table);
    const fixed = { code, setup: SETUP, only: SETUP.game, invited: false, managed: true };
    // Until the organiser has said how many seats there are, nobody is turned away.
    this.client.open({ ...joining, ...fixed, grows: true });
  }

  /** Keeps the seat, and lets another phone host at once. */
  close(): void {
    this.#unsubscribe();
    this.party?.close();
    this.client.close('stepAway');
  }

  #follow(): void {
    const { table } = this.client;
    if (table !== this.party?.room) {
      this.party?.close();
      this.party = table instanceof Room ? this.#enrol(table) : undefined;
    }
    this.party?.update();
    this.changed.emit();
  }

  #enrol(room: Room): PartyRoom {
    const shown = () => {
      const { header, step } = this.client.snapshot.shown ?? {};
      return header === room.match?.header ? step?.index : 0;
    };
    const { clock } = this.device;
    const party = new PartyRoom(room, {
      ...this.options,
      clock,
      network: room.options.network,
      shown,
    });
    party.changed.subscribe(() => this.changed.emit());
    return party;
  }
}
