import { openSheets } from '../ui/sheet/open-sheets.js';

interface Entry {
  /** Whether the menu lies behind this place. */
  fromMenu?: boolean;
  /** A place that has opened a sheet has two entries, so that Back has one to take. */
  layer?: 'under' | 'over';
}

const entry = (): Entry => ({ ...(history.state as Entry | null) });

/**
 * The tab's history. It holds the menu and at most one place beyond it, so Back closes a sheet or
 * leaves a game, and from the menu leaves the site.
 */
export class TabHistory {
  #last = { entry: entry(), url: location.href };

  constructor() {
    addEventListener('popstate', () => {
      if (this.#last.entry.layer === 'over' && entry().layer === 'under') this.#onBack();
      this.#remember();
    });
  }

  leaveMenu(hash: string): void {
    this.#write('pushState', { fromMenu: true }, hash);
  }

  replace(hash: string): void {
    this.#write('replaceState', entry(), hash);
  }

  toMenu(hash: string): void {
    const { fromMenu, layer } = entry();
    if (fromMenu) history.go(layer === 'over' ? -2 : -1);
    else this.#write('pushState', {}, hash);
  }

  /** The entry outlasts its sheet and serves the next, so closing one waits for nothing. */
  coverWithSheet(): void {
    if (entry().layer === 'over') return;
    this.#write('replaceState', { ...entry(), layer: 'under' });
    this.#write('pushState', { ...entry(), layer: 'over' });
  }

  #onBack(): void {
    this.#write('replaceState', entry(), this.#last.url);
    if (openSheets.size === 0) history.back();
    for (const sheet of openSheets) sheet.close();
  }

  #write(how: 'pushState' | 'replaceState', state: Entry, url?: string): void {
    history[how](state, '', url);
    this.#remember();
  }

  #remember(): void {
    this.#last = { entry: entry(), url: location.href };
  }
}
