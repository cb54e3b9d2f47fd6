import { createActor } from 'xstate';
import type { Device } from '../../../client/device.js';
import type { GameClient } from '../../../client/game-client.js';
import { Emitter } from '../../../common/emitter.js';
import { faultInName } from '../../../common/text.js';
import { memberId, type Identity } from '../../../match/identity.js';
import type { Route } from '../../../net/route.js';
import { SCREEN_NAME } from '../../../room/roster.js';
import type { PartyBowl } from '../logic/bowl.js';
import { FINAL } from '../logic/code.js';
import { guestMachine } from '../logic/guest-machine.js';
import type { PartyNews } from '../logic/news.js';
import type { Reporter } from '../logic/reporter.js';
import { isSameName } from '../logic/setup.js';
import { placeCell } from '../storage.js';
import { BowlClient } from './bowl.js';
import { Listener, rememberedNews } from './news.js';
import { TableClient } from './room.js';
import { Seating } from './seating.js';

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

/** One guest's evening: the match of their table's room or of its real bowl, and then the final. */
export class PartyGuest {
  readonly changed = new Emitter();
  readonly seating: Seating;
  /** Of the guest's own table. */
  news: PartyNews;
  readonly #actor;
  #room?: TableClient;
  #bowl?: BowlClient;
  #final?: TableClient;
  /** Who this phone was last seen to be at its table. */
  #identity?: Identity;
  #wantsBowl: boolean;
  /** Whether the guest takes the seat that another table's card offers. A page's word is enough. */
  #takesOffer: boolean;
  #queued = false;

  constructor(
    private readonly device: Device,
    public config: GuestConfig,
  ) {
    const { code, table, name, bowl } = config;
    const { keeper, bowl: kept } = placeCell(code, table, name).read() ?? {};
    this.#wantsBowl = (bowl ?? keeper ?? kept) !== undefined;
    this.#takesOffer = name !== undefined;
    this.seating = new Seating(code, table, name, this.#wantsBowl);
    this.news = this.#newsOf(this.table);
    this.#actor = createActor(guestMachine, {
      clock: device.clock,
      input: {
        openRoom: () => this.#openRoom(),
        openBowl: () => this.#openBowl(),
        openFinal: () => this.#openFinal(),
        listen: () => this.#listen(),
        changeTable: () => this.#changeTable(),
        keepsBowl: () => this.#wantsBowl,
        isDueElsewhere: () => this.#destination !== undefined,
        knowsSeat: () => this.needsName || this.#room?.party !== undefined,
        needsName: () => this.needsName,
        isFinalist: () => this.#ticket !== undefined,
      },
    });
    this.#actor.start();
    this.#invalidate();
  }

  get table(): number {
    return this.seating.table;
  }

  get inFinal(): boolean {
    return this.#final !== undefined || this.table === FINAL;
  }

  /** Set on a phone that keeps a real bowl's score, or has asked to. */
  get bowl(): PartyBowl | undefined {
    return this.#bowl?.bowl;
  }

  /** Whether the room of the reader's table waits for their name. */
  get needsName(): boolean {
    const room = this.#room?.client.snapshot.room;
    return room !== undefined && room.name === undefined && room.obstacle !== 'no-webrtc';
  }

  /** The names of the others at the reader's table. */
  get takenNames(): readonly string[] {
    const room = this.#room?.party?.room;
    const others = room?.state.roster?.members.filter(({ id }) => id !== room.me);
    return others?.map(({ name }) => name) ?? this.news.heard.taken ?? [];
  }

  /** Whether the reader's name was taken when they sat down, as happens when two pick it at once. */
  get hasNamesake(): boolean {
    const room = this.#room?.party?.room;
    const name = room?.state.profile.name ?? '';
    const bearers = room?.state.roster?.members.filter((other) => isSameName(other.name, name));
    const listed = this.news.heard.guests?.filter((other) => isSameName(other, name)).length ?? 0;
    return (bearers?.findIndex(({ id }) => id === room?.me) ?? 0) >= Math.max(listed, 1);
  }

  get client(): GameClient | undefined {
    return (this.#final ?? this.#bowl ?? this.#room)?.client;
  }

  /** Set where this device is the one that reports what it shows. */
  get reporter(): Reporter | undefined {
    return (this.#final ? this.#final.party : (this.bowl ?? this.#room?.party))?.reporter;
  }

  /** Takes a new name, or other news for the same table. */
  update(config: GuestConfig): void {
    const { route, name, noChat, linkTo } = (this.config = config);
    const screen = this.table === FINAL;
    const nickname = screen ? SCREEN_NAME : this.seating.name;
    this.#room?.open({ route, name, nickname, screen, noChat, inviteUrl: linkTo(this.table) });
  }

  /** Makes this phone one that can keep the score of its table's real bowl. */
  keepBowl(): PartyBowl | undefined {
    this.#wantsBowl = true;
    this.#actor.send({ type: 'changed' });
    this.#invalidate();
    return this.bowl;
  }

  /** Moves to the table whose card was scanned, or stays at the guest's own. */
  answerOffer(move: boolean): void {
    this.#takesOffer = move;
    if (!move) this.seating.offered = undefined;
    this.#invalidate();
  }

  /** Gives up the seat for good, as someone does who sat down at the wrong table. */
  leave(): void {
    this.#room?.client.room?.leave();
    this.seating.giveUp();
    this.close();
  }

  /** Keeps the seat, and lets another phone host at once. */
  close(): void {
    this.#actor.stop();
  }

  get #destination(): number | undefined {
    const { seating } = this;
    if (seating.offered === undefined) return seating.destination(this.news.plan, this.#identity);
    return this.#takesOffer || this.needsName ? seating.offered : undefined;
  }

  /** A champion goes into the final as who they were at their table. */
  get #ticket() {
    const { finalists = [], real = [] } = this.news.plan ?? {};
    if (this.table === FINAL || real.includes(FINAL)) return undefined;
    for (const identity of [this.#identity, ...this.seating.earlier]) {
      const finalist = identity && finalists.find(({ member }) => member === memberId(identity));
      if (finalist) return { identity, name: finalist.name };
    }
    return undefined;
  }

  #newsOf(table: number): PartyNews {
    const news = rememberedNews(this.config.code, table);
    news.changed.subscribe(() => this.#invalidate());
    return news;
  }

  #enter(table: number, news: PartyNews): TableClient {
    const room = new TableClient(this.device, { code: this.config.code, table, news });
    room.changed.subscribe(() => this.#invalidate());
    return room;
  }

  #openRoom(): () => void {
    const room = (this.#room = this.#enter(this.table, this.news));
    this.update(this.config);
    return () => {
      room.close();
      if (this.#room === room) this.#room = undefined;
    };
  }

  #openBowl(): () => void {
    const { code, route, name: playerName, bowl: standingNames } = this.config;
    const { table, news } = this;
    const options = { code, table, news, route, playerName, standingNames };
    const bowl = (this.#bowl = new BowlClient(this.device, options));
    for (const { changed } of [bowl.bowl, bowl.client]) changed.subscribe(() => this.#invalidate());
    this.seating.giveUp();
    return () => {
      bowl.close();
      this.#bowl = undefined;
    };
  }

  #openFinal(): () => void {
    const { route, noChat, linkTo } = this.config;
    const { identity, name: listed = '' } = this.#ticket ?? {};
    // The number that tells a champion from a namesake can make the name too long to join under.
    const name = faultInName(listed) ? listed.replace(/ \(\d+\)$/, '') : listed;
    const final = (this.#final = this.#enter(FINAL, this.#newsOf(FINAL)));
    final.open({ route, noChat, inviteUrl: linkTo(FINAL), name, identity });
    return () => {
      final.close();
      this.#final = undefined;
    };
  }

  #listen(): () => void {
    const { code, route } = this.config;
    const listener = new Listener(this.device, { code, route, table: this.table, news: this.news });
    return () => listener.close();
  }

  #changeTable(): void {
    const { client, party } = this.#room ?? {};
    const from = party && {
      name: party.room.state.profile.name,
      identity: party.room.options.identity,
    };
    this.seating.change(this.#destination ?? this.table, from);
    if (party) client?.room?.leave();
    this.#identity = undefined;
    this.news = this.#newsOf(this.table);
  }

  /** Acts in a microtask, since the news comes from within the rooms that it may close. */
  #invalidate(): void {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      if (this.#actor.getSnapshot().status !== 'active') return;
      const { bowl, table, news } = this;
      const seated = this.#room?.party?.room;
      if (seated) this.seating.sit();
      this.#identity = bowl?.identity ?? seated?.options.identity ?? this.#identity;
      // The organiser may have given the table to the phones.
      if (bowl?.state === 'idle' && !this.config.bowl && news.plan && !news.plan.bowl)
        this.#wantsBowl = news.plan.real.includes(table);
      this.#actor.send({ type: 'changed' });
      this.changed.emit();
    });
  }
}
