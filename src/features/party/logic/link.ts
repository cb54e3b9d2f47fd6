import { after, type Clock } from '../../../common/clock.js';
import { Channel } from '../../../net/channel.js';
import type { Link, Network } from '../../../net/network.js';
import { PROTOCOL } from '../../../room/messages.js';
import { partyAddress } from './code.js';
import { organiserMessage, SILENCE, type CallerMessage } from './messages.js';
import type { OrganiserMessage } from './messages.js';
import type { PartyNews } from './news.js';

/** As long as the broker keeps a call, so that one is waiting when the organiser comes back. */
const PATIENCE_MS = 5000;
const MAX_REST_MS = 3000;

export interface LinkOptions {
  code: string;
  /** Undefined for a stage, or a guest who has yet to choose. */
  table?: number;
  network: Network;
  clock: Clock;
  news: PartyNews;
}

/** A call to the organiser, which is made again for as long as it is wanted. */
export class PartyLink {
  /** Whether a call has gone unanswered or been cut since the organiser was last heard. */
  away = false;
  #channel?: Channel<OrganiserMessage, CallerMessage>;
  #cancel?: () => void;
  #failures = 0;

  /** `listener` hears each message, and nothing where the organiser has been lost. */
  constructor(
    private readonly options: LinkOptions,
    private readonly listener: (message?: OrganiserMessage) => void,
  ) {
    this.#dial();
  }

  send(message: CallerMessage): void {
    this.#channel?.send(message);
  }

  close(): void {
    this.#cancel?.();
    this.#channel?.close();
  }

  #dial(): void {
    const { network, code } = this.options;
    this.#cancel = network.dial(partyAddress(code), PATIENCE_MS, {
      open: (link) => this.#greet(link),
      fail: () => this.#again(),
    });
  }

  #again(): void {
    this.close();
    const rest = Math.min(250 * 2 ** this.#failures++, MAX_REST_MS);
    this.#cancel = after(this.options.clock, rest, () => this.#dial());
    this.away = true;
    this.listener();
  }

  #greet(link: Link): void {
    const { clock, table, news } = this.options;
    const again = () => this.#again();
    const channel = new Channel<OrganiserMessage, CallerMessage>(link, organiserMessage, clock, {
      message: (message) => {
        this.#failures = 0;
        this.away = false;
        if (message.type === 'plan') news.takePlan(message.plan, 'organiser');
        if (message.type === 'standings') news.takeStandings(message.standings);
        this.listener(message);
      },
      tick: () => channel.quiet >= SILENCE && again(),
      abuse: again,
      close: again,
    });
    this.#channel = channel;
    channel.send({ type: 'hello', protocol: PROTOCOL, table, plan: news.signed });
  }
}
