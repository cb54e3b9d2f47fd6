import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { BigBoard } from '../../board/board.js';
import type { BoardProps } from '../../board/props.js';
import { shortSeal } from '../../../client/snapshot.js';
import { define } from '../../../ui/define.js';
import { Lazy } from '../../../ui/lazy.js';
import { Localized } from '../../../ui/localized.js';
import '../../../ui/player-list/player-list.js';
import { controls } from '../../../ui/theme/controls.js';
import { scenery, sceneryStyles } from '../../../ui/theme/scenery.js';
import { baseMessages } from '../../../ui/messages/index.js';
import { turnLine } from '../../frame/dock.js';
import { banners, fairness } from '../../frame/header.js';
import type { FrameProps } from '../../frame/props.js';
import '../cheers/cheers.js';
import { memberNames } from '../members.js';
import type { RoomProps } from '../props.js';
import { roomMessages } from '../messages/index.js';
import { styles } from './styles.js';
import './way-in.js';

/** A room for a hall to watch: its lobby, its table and its results. */
class BigScreen extends Localized {
  static override styles = [controls, sceneryStyles, styles];

  @property({ attribute: false }) frame?: FrameProps;
  @property({ attribute: false }) results = false;

  readonly #messages = this.translator(roomMessages);
  readonly #board = new Lazy(this, async () => (await this.frame?.board.sheets())?.bigBoard());

  protected override willUpdate(): void {
    // It is fetched while the lobby fills.
    if (this.frame?.room) this.#board.preload();
  }

  protected override render() {
    const { frame } = this;
    if (!frame?.room) return nothing;
    const { room, props } = frame;
    return html`
      <div class="banners">${banners(frame)}</div>
      ${props ? this.#table(frame, props) : this.#lobby(frame, room)}
    `;
  }

  #lobby({ snapshot: { players } }: FrameProps, room: RoomProps) {
    const { roster, attendance } = room;
    if (!roster) return nothing;
    const { lobby, people } = this.#messages();
    const host = memberNames(roster).get(attendance.runner ?? roster.owner) ?? people.host;
    return html`
      <div class="lobby">
        ${scenery()}
        <dicebowl-way-in large .room=${room}></dicebowl-way-in>
        <section class="card players">
          <h2>
            ${lobby.players} · ${players.length}${roster.grows ? '' : ` / ${roster.capacity}`}
          </h2>
          <dicebowl-player-list label=${lobby.players} .rows=${players}></dicebowl-player-list>
        </section>
        <p class="waiting" role="status">${lobby.waiting(host)}</p>
      </div>
    `;
  }

  #seal({ step }: BoardProps) {
    return html`<p class="seal">
      ${baseMessages.in(this.language).seal} <code>${shortSeal(step.head)}</code>
    </p>`;
  }

  #table(frame: FrameProps, props: BoardProps) {
    const { board, room } = frame;
    const stage = (big?: BigBoard) =>
      big && keyed(props.steps, this.results ? big.results(props) : big.stage(props));
    return html`
      <div class="table">
        <div class="stage" part="stage">${this.#board.render(this.language, stage)}</div>
        ${this.results ? this.#seal(props) : turnLine(board, props)} ${fairness(frame)}
        <dicebowl-way-in .room=${room}></dicebowl-way-in>
        <div class="cheers"><dicebowl-cheers .room=${room}></dicebowl-cheers></div>
      </div>
    `;
  }
}

define('dicebowl-big-screen', BigScreen);

export const bigScreen = (frame: FrameProps, results: boolean) =>
  html`<dicebowl-big-screen
    exportparts="stage, turn"
    .frame=${frame}
    .results=${results}
  ></dicebowl-big-screen>`;
