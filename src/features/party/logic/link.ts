import { createActor } from 'xstate';
import type { Clock } from '../../../common/clock.js';
import type { Link, Network } from '../../../net/network.js';
import { PROTOCOL } from '../../../room/messages.js';
import { partyAddress } from './code.js';
import { Line } from './line.js';
import { linkMachine } from './link-machine.js';
import { organiserMessage, type CallerMessage, type OrganiserMessage } from './messages.js';
import type { PartyNews } from './news.js';

/** As long as the broker keeps a call, so that one is waiting when the organiser comes back. */
const PATIENCE_MS = 5000;

export interface LinkOptions {
  code: string;
  /** Undefined for a stage, or a guest who has yet to choose. */
  table?: number;
  network: Pick<Network, 'dial'>;
  clock: Clock;
  news: PartyNews;
}

/** Keeps a call to the organiser open, and the news up to date from it. */
export class PartyLink {
  readonly #actor;
  #line?: Line<OrganiserMessage, CallerMessage>;

  /** `listener` hears each message, and nothing where the organiser has been lost. */
  constructor(
    private readonly options: LinkOptions,
    private readonly listener: (message?: OrganiserMessage) => void,
  ) {
    const { network, code, clock } = options;
    const dial = (): (() => void) =>
      network.dial(partyAddress(code), PATIENCE_MS, {
        open: (link) => this.#actor.send({ type: 'linked', link }),
        fail: () => this.#lose(),
      });
    const talk = (link: Link) => this.#talk(link);
    this.#actor = createActor(linkMachine, { clock, input: { dial, talk } });
    this.#actor.start();
  }

  /** Whether a call has gone unanswered or been cut since the organiser last welcomed us. */
  get away(): boolean {
    return this.#actor.getSnapshot().context.failures > 0;
  }

  send(message: CallerMessage): void {
    this.#line?.send(message);
  }

  close(): void {
    this.#actor.stop();
  }

  #lose(): void {
    this.#actor.send({ type: 'lost' });
    this.listener();
  }

  #talk(link: Link): () => void {
    const { clock, table, news } = this.options;
    const line = (this.#line = new Line(link, organiserMessage, clock, {
      message: (message) => this.#hear(message),
      lost: () => this.#lose(),
    }));
    const backups = [news.heard.wholeLog, news.heard.bulletin?.backup].flatMap((one) => one ?? []);
    this.send({ type: 'hello', protocol: PROTOCOL, table, backups });
    return () => line.close();
  }

  #hear(message: OrganiserMessage): void {
    const { news } = this.options;
    if (message.type === 'news') news.take(message.news);
    if (message.type === 'busy') this.#actor.send(message);
    if (message.type === 'rejected') news.setOtherVersion(true);
    if (message.type === 'welcome') {
      const { wholeList } = news.heard;
      if (wholeList && wholeList.revision > message.guestsRevision)
        this.send({ type: 'backup', backup: wholeList.backup });
      this.#actor.send({ type: 'welcomed' });
      news.setOtherVersion(false);
    }
    this.listener(message);
  }
}
