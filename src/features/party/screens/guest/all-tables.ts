import { html } from 'lit';
import { property } from 'lit/decorators.js';
import type { Route } from '../../../../net/route.js';
import { define } from '../../../../ui/define.js';
import type { PartyNews } from '../../logic/news.js';
import { PartyPart } from '../part.js';
import '../stage/standings.js';
import { Watcher } from '../watcher.js';

/** Every table's leader, fetched for as long as a guest looks. A table's room hears only of the best. */
export class AllTables extends PartyPart {
  @property({ attribute: false }) code = '';
  @property({ attribute: false }) route?: Route;
  /** What the guest's table has heard, which is shown until the organiser answers. */
  @property({ attribute: false }) news?: PartyNews;

  readonly #watcher = new Watcher(this);

  protected override render() {
    return html`<dicebowl-party-standings
      .plan=${this.news?.plan}
      .standings=${this.#watcher.news?.heard.standings ?? this.news?.heard.standings}
    ></dicebowl-party-standings>`;
  }
}

define('dicebowl-party-all-tables', AllTables);
