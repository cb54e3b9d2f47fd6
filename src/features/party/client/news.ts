import { load } from '../../../common/loader.js';
import type { Network } from '../../../net/network.js';
import type { Route } from '../../../net/route.js';
import { PartyLink } from '../logic/link.js';
import { PartyNews } from '../logic/news.js';
import { planCell } from '../storage.js';
import type { Device } from '../../../client/device.js';

/** A party's news, beginning with what this device heard last time. */
export function rememberedNews(code: string): PartyNews {
  const news = new PartyNews();
  const cell = planCell(code);
  let kept = cell.read();
  if (kept) news.takePlan(kept, 'copy');
  news.changed.subscribe(() => news.signed !== kept && cell.write((kept = news.signed)));
  return news;
}

/** A network of its own, once the code for one has come. Undefined where it is no longer wanted. */
export async function networkFor(
  device: Device,
  route: Route,
  wanted: () => boolean,
): Promise<Network | undefined> {
  return (await load(device.clock, () => device.loadNetwork(), { wanted }))?.(route);
}

/** Hears the news from the organiser, for a device that is in no table's room. */
export class Listener {
  #open?: { link: PartyLink; network: Network };
  #closed = false;

  constructor(
    device: Device,
    { code, route, news }: { code: string; route: Route; news: PartyNews },
    heard: () => void,
  ) {
    void networkFor(device, route, () => !this.#closed).then((network) => {
      if (!network || this.#closed) return network?.close();
      const link = new PartyLink({ code, network, clock: device.clock, news }, heard);
      this.#open = { link, network };
    });
  }

  get away(): boolean {
    return this.#open?.link.away ?? false;
  }

  close(): void {
    this.#closed = true;
    this.#open?.link.close();
    this.#open?.network.close();
  }
}
