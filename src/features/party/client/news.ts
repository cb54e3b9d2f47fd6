import type { Device } from '../../../client/device.js';
import { isEqual } from '../../../common/equal.js';
import { preload } from '../../../common/loader.js';
import type { Network } from '../../../net/network.js';
import type { Route } from '../../../net/route.js';
import { PartyLink, type LinkOptions } from '../logic/link.js';
import { PartyNews, type News } from '../logic/news.js';
import { newsOfVersion1 } from '../logic/version-1.js';
import { firstPlanCell, newsCell } from '../storage.js';

/** A party's news for one table, beginning with what this device heard last time. */
export function rememberedNews(code: string, table?: number): PartyNews {
  const cell = newsCell(code, table);
  const lasting = ({ standings, taken, ...rest }: News) => rest;
  const news = new PartyNews(
    cell.read() ?? newsCell(code).read() ?? newsOfVersion1(firstPlanCell(code).read(), table),
  );
  let kept = lasting(news.heard);
  news.changed.subscribe(() => {
    if (!isEqual(kept, lasting(news.heard))) cell.write((kept = lasting(news.heard)));
  });
  return news;
}

/** A network whose code is fetched by its first call. Until that has come, calls fail as they do offline. */
export function networkOnDemand(device: Device, route: Route): Pick<Network, 'dial' | 'close'> {
  let network: Network | undefined;
  return {
    dial(address, patience, on) {
      if (network) return network.dial(address, patience, on);
      let wanted = true;
      let cancel: (() => void) | undefined;
      void preload(() => device.loadNetwork()).then((connect) => {
        if (!wanted) return;
        network = connect?.(route);
        if (network) cancel = network.dial(address, patience, on);
        else on.fail('broker');
      });
      return () => {
        wanted = false;
        cancel?.();
      };
    },
    close: () => network?.close(),
  };
}

/** Hears the news from the organiser, for a device that is in no table's room. */
export class Listener {
  readonly #network;
  readonly #link: PartyLink;

  constructor(
    device: Device,
    { route, ...options }: Pick<LinkOptions, 'code' | 'table' | 'news'> & { route: Route },
    heard: () => void = () => undefined,
  ) {
    this.#network = networkOnDemand(device, route);
    this.#link = new PartyLink({ ...options, network: this.#network, clock: device.clock }, heard);
  }

  get away(): boolean {
    return this.#link.away;
  }

  close(): void {
    this.#link.close();
    this.#network.close();
  }
}
