import { Emitter } from '../../../common/emitter.js';
import type { Route } from '../../../net/route.js';
import { FINAL } from '../logic/code.js';
import type { PartyNews } from '../logic/news.js';
import type { Plan } from '../logic/plan.js';
import type { Reporter } from '../logic/reporter.js';
import { placeCell, type GuestPlace } from '../storage.js';
import type { Device } from '../../../client/device.js';
import type { GameClient } from '../../../client/game-client.js';
import { PartyBowl, type BowlOptions } from './bowl.js';
import { Listener, networkFor, rememberedNews } from './news.js';
import { TableClient } from './room.js';

export interface GuestConfig {
  code: string;
  table: number;
  route: Route;
  name?: string;
  noChat?: boolean;
  /** Has this device keep the score of a real bowl, for these people, with no question. */
  bowl?: readonly string[];
  linkTo: (table: number) => string;
}

/** Others see the device that shows the final as a big screen, beside this name. */
const SCREEN_NAME = 'TV';

/** One guest's evening: the match of their table's room or of its real bowl, and then the final. */
export class PartyGuest {
  readonly changed = new Emitter();
  readonly news: PartyNews;
  /** Set while a real bowl's match is being opened. */
  opening = false;
  readonly #cell;
  #place: GuestPlace;
  #room: TableClient;
  #final?: TableClient;
  #bowl?: PartyBowl;
  #listener?: Listener;
  #queued = false;
  #closed = false;

  constructor(
    private readonly device: Device,
    private config: GuestConfig,
  ) {
    this.news = rememberedNews(config.code);
    this.news.changed.subscribe(() => this.#invalidate());
    this.#cell = placeCell(config.code, config.table, config.name);
    this.#place = this.#cell.read() ?? {};
    this.#room = this.#enter(this.table);
    if (this.#place.bowl ?? config.bowl) void this.#openBowl(config.bowl);
    this.update(config);
  }

  get table(): number {
    return this.#place.moved?.table ?? this.config.table;
  }

  get moved(): boolean {
    return this.table !== this.config.table;
  }

  get inFinal(): boolean {
    return this.#final !== undefined || this.table === FINAL;
  }

  get keepsBowl(): boolean {
    return this.#bowl !== undefined;
  }

  /** Whether the room of the reader's table waits for their name. */
  get needsName(): boolean {
    const { room } = this.client.snapshot;
    return room !== undefined && room.name === undefined && room.obstacle !== 'no-webrtc';
  }

  get client(): GameClient {
    return (this.#final ?? this.#bowl ?? this.#room).client;
  }

  /** Set where this device is the one that reports what it shows. */
  get reporter(): Reporter | undefined {
    return this.#final ? this.#final.party?.reporter : (this.#bowl ?? this.#room.party)?.reporter;
  }

  /** Takes a new name, or other news for the same table. */
  update(config: GuestConfig): void {
    const { route, name, noChat, linkTo } = (this.config = config);
    const screen = this.table === FINAL;
    const nickname = screen ? SCREEN_NAME : this.#place.moved?.name;
    // A real bowl has its own line to the organiser, and no need of the room.
    if (this.opening || this.#bowl) this.#room.client.open(null);
    else this.#room.open({ route, name, nickname, screen, noChat, inviteUrl: linkTo(this.table) });
  }

  /** Makes this device the one that keeps the score of its table's real bowl. */
  async keepBowl(names: readonly string[]): Promise<void> {
    if (!this.#bowl && !this.opening) await this.#openBowl(names);
  }

  /** Gives up the seat for good, as someone does who sat down at the wrong table. */
  leave(): void {
    this.#room.client.room?.leave();
    this.#cell.clear();
    this.close();
  }

  close(how?: 'stepAway'): void {
    this.#closed = true;
    this.#room.close(how);
    this.#final?.close(how);
    this.#bowl?.close();
    this.#listener?.close();
  }

  #enter(table: number): TableClient {
    const room = new TableClient(this.device, { code: this.config.code, table, news: this.news });
    room.changed.subscribe(() => this.#invalidate());
    return room;
  }

  #note(changes: GuestPlace): void {
    this.#cell.write((this.#place = { ...this.#place, ...changes }));
  }

  async #openBowl(names: readonly string[] | undefined): Promise<void> {
    const { device, news, table } = this;
    const { code, route } = this.config;
    this.opening = true;
    this.#invalidate();
    const network = await networkFor(device, route, () => !this.#closed);
    if (!network) return;
    const bowl = await this.#findBowl({ code, table, news, network, clock: device.clock }, names);
    this.opening = false;
    if (this.#closed || !bowl) (bowl ?? network).close();
    if (this.#closed) return;
    this.#bowl = bowl;
    bowl?.changed.subscribe(() => this.#invalidate());
    this.update(this.config);
    this.#invalidate();
  }

  /** The match that this device kept, or else a new one for these people. */
  async #findBowl(options: BowlOptions, names: readonly string[] | undefined) {
    const { bowl: id } = this.#place;
    // Storage that cannot be read leaves no match to resume.
    const kept = id
      ? await PartyBowl.resume(this.device, options, id).catch(() => undefined)
      : undefined;
    return kept ?? (names && PartyBowl.begin(this.device, options, names));
  }

  /** Acts in a microtask, since the news comes from within the rooms that it may close. */
  #invalidate(): void {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      if (this.#closed) return;
      const { plan } = this.news;
      if (plan) this.#followMove(plan);
      this.#followBowl(plan);
      if (plan) this.#followFinal(plan);
      this.#listen(plan);
      this.changed.emit();
    });
  }

  #followMove({ moves }: Plan): void {
    const { client, party } = this.#room;
    const table = moves.find(({ member }) => member === party?.room.me)?.to;
    if (!party || table === undefined || table === this.table) return;
    this.#note({ moved: { table, name: party.room.state.profile.name } });
    client.room?.leave();
    this.#room.close();
    this.#room = this.#enter(table);
    this.update(this.config);
  }

  #followBowl(plan: Plan | undefined): void {
    const bowl = this.#bowl;
    if (!bowl) return;
    if (bowl.id !== this.#place.bowl) this.#note({ bowl: bowl.id });
    if (!plan?.dropped.includes(bowl.id)) return;
    bowl.close();
    this.#bowl = undefined;
    this.#note({ bowl: undefined });
    if (this.config.bowl) void this.#openBowl(this.config.bowl);
    this.update(this.config);
  }

  /** A champion goes in as who they were at their table, which is their ticket. */
  #followFinal({ finalists, real }: Plan): void {
    const played = (this.#bowl ?? this.#room).client.table;
    if (!played) return;
    const finalist = finalists.find(({ member }) => member === played.me);
    if (!finalist || real.includes(FINAL)) {
      this.#final?.close();
      this.#final = undefined;
    } else if (!this.inFinal) {
      const { route, noChat, linkTo } = this.config;
      const { identity } = played.options;
      this.#final = this.#enter(FINAL);
      this.#final.open({ route, noChat, inviteUrl: linkTo(FINAL), name: finalist.name, identity });
    }
  }

  /**
   * Whoever has given no name is in no room, and so hears the news from the organiser: to learn what
   * kind of table theirs is, or to look on at a real bowl or the final.
   */
  #listen(plan: Plan | undefined): void {
    const { code, route } = this.config;
    const listens = plan
      ? plan.real.includes(this.table) || plan.finalists.length > 0
      : this.needsName;
    if (listens && !this.client.table) {
      this.#listener ??= new Listener(
        this.device,
        { code, route, news: this.news },
        () => undefined,
      );
    } else {
      this.#listener?.close();
      this.#listener = undefined;
    }
  }
}
