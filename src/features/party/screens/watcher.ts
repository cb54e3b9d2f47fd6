import type { ReactiveController, ReactiveElement } from 'lit';
import { Listener, rememberedNews } from '../client/news.js';
import { isEqual } from '../../../common/equal.js';
import type { Route } from '../../../net/route.js';
import type { PartyNews } from '../logic/news.js';
import { browser } from '../../../table/element/browser.js';

/** Hears a party's news from the organiser, for an element that sits at no table. */
export class Watcher implements ReactiveController {
  news?: PartyNews;
  listener?: Listener;
  #watched?: { code: string; route: Route };

  constructor(private readonly host: ReactiveElement & { code: string; route?: Route }) {
    host.addController(this);
  }

  hostUpdate(): void {
    const { code, route, isConnected } = this.host;
    if (isEqual({ code, route }, this.#watched)) return;
    this.hostDisconnected();
    if (!route || !isConnected) return;
    const news = (this.news = rememberedNews(code));
    this.#watched = { code, route };
    this.listener = new Listener(browser, { code, route, news }, () => this.host.requestUpdate());
  }

  hostDisconnected(): void {
    this.listener?.close();
    this.#watched = undefined;
  }
}
