import { html, nothing, type PropertyValues } from 'lit';
import { state } from 'lit/decorators.js';
import type { GameInfo, Primer, SettingsForm } from '../../board/info.js';
import { seatNames } from '../../../client/names.js';
import { rememberedSetup } from '../../../client/remembered.js';
import { after } from '../../../common/clock.js';
import { outlines } from '../../../games/outlines.js';
import { cutTo } from '../../../room/line-up.js';
import type { Roster, Setup } from '../../../room/roster.js';
import { savedPreferences } from '../../../storage/preferences.js';
import { clock } from '../../../ui/clock.js';
import { define } from '../../../ui/define.js';
import { Lazy } from '../../../ui/lazy.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields, segmented } from '../../../ui/theme/fields.js';
import { scenery, sceneryStyles } from '../../../ui/theme/scenery.js';
import { reportValidity } from '../../../ui/validity.js';
import { baseMessages, allOf } from '../../../ui/messages/index.js';
import { timeOf } from '../invitation/wording.js';
import { leftOut, memberNames } from '../members.js';
import { RoomPart } from '../part.js';
import type { RoomProps } from '../props.js';
import { rosterStyles } from '../styles.js';
import './add-seat.js';
import { seatCount, seatList, type LobbyProps } from './seats.js';
import { styles } from './styles.js';

const tableOf = ({ settings, seats }: Roster, { id }: GameInfo) => ({
  settings,
  seats: Math.max(seats.length, outlines[id].seats.min),
  computers: seats.filter(({ member }) => !member).length,
});

/** Where a room waits for its next match: the invitation, the seats and the host's choices. */
export class Lobby extends RoomPart {
  static override styles = [controls, fields, rosterStyles, sceneryStyles, styles];

  /** Whether the settings, and a guest's invitation, have been opened and so must be fetched. */
  @state() private unfolded = false;
  @state() private inviting = false;
  @state() private naming = false;
  /** What waits to be confirmed, as it would leave someone out: the start, or a change of game. */
  @state() private warning?: 'start' | GameInfo;

  readonly #invitationCode = new Lazy(this, () => import('../invitation/invitation.js'));
  readonly #eveningForm = new Lazy(this, () => import('./evening.js'));
  readonly #tallyCode = new Lazy(this, () => import('../tally/tally.js'));
  readonly #primers = new Map<GameInfo, Lazy<Primer | undefined>>();
  readonly #forms = new Map<GameInfo, Lazy<(form: SettingsForm) => unknown>>();

  protected override willUpdate(): void {
    const info = this.room?.info;
    if (!info || this.#forms.has(info)) return;
    this.#primers.set(info, new Lazy(this, async () => info.primer?.()));
    this.#forms.set(info, new Lazy(this, () => info.form()));
  }

  protected override firstUpdated(): void {
    if (!this.room?.lobby.switching) return;
    this.room.lobby.switching = false;
    // Later than the new game's element, which focuses itself.
    after(clock, 0, () => this.renderRoot.querySelector<HTMLElement>('.game :checked')?.focus());
  }

  /** A warning takes the place of Start, and its way out takes the focus. */
  protected override updated(changed: PropertyValues): void {
    if (changed.has('warning') && (this.warning ?? changed.get('warning')))
      this.renderRoot.querySelector<HTMLElement>('.foot button')?.focus();
  }

  protected draw(given: RoomProps) {
    const { managed } = given.options;
    const room = managed ? { ...given, hasControls: false } : given;
    const roster = room.roster;
    const info = room.info;
    if (!roster || !info) return nothing;
    const messages = this.messages();
    const props = { room, roster, info, messages, language: this.language };
    const leads = room.hasControls;
    const invite = leads ? this.#invitation(props) : this.#foldedInvitation(props);
    const tally = this.#tally(props);
    const players = html`
      <section class="card players" aria-labelledby="players">
        <header>
          <h2 id="players">${messages.lobby.players}</h2>
          ${seatCount(props, (capacity) => this.#choose(props, { capacity }))}
        </header>
        ${seatList(props, (seat) => this.#moveUp(room, seat))}
        ${roster.locked ? html`<p class="hint">${messages.people.locked}</p>` : nothing}
        <dicebowl-add-seat .room=${room}></dicebowl-add-seat>
      </section>
    `;
    return html`
      ${scenery()}
      <div class="scroll">
        <div class="columns ${leads ? 'wide' : ''}">
          ${leads ? [invite, tally, players] : [this.#welcome(props), tally, players, invite]}
          ${this.#choices(props)}
        </div>
      </div>
      ${managed ? nothing : html`<div class="foot">${this.#start(props)}</div>`}
    `;
  }

  /** For a guest: what the evening is, and how to play. */
  #welcome({ roster, info, messages, language }: LobbyProps) {
    if (!info.primer && !roster.evening) return nothing;
    const { title, at } = roster.evening ?? {};
    const game = info.text.in(language).name;
    return html`
      <section class="card stack" aria-labelledby="welcome">
        <header>
          <h2 id="welcome">${title ?? messages.lobby.howToPlay(game)}</h2>
          ${at === undefined ? nothing : html`<span class="hint">${timeOf(at, language)}</span>`}
        </header>
        ${this.#primers.get(info)?.render(language, (draw) => draw?.(tableOf(roster, info), language))}
      </section>
    `;
  }

  #tally({ room, roster, language }: LobbyProps) {
    const tally = room.options.managed ? undefined : roster.tally;
    const draw = () => html`<dicebowl-tally .tally=${tally}></dicebowl-tally>`;
    return tally && this.#tallyCode.render(language, draw);
  }

  #invitation({ room, roster, messages, language }: LobbyProps) {
    const alone = room.isNew && roster.members.length === 1;
    const { title, at } = roster.evening ?? {};
    const named = [title, at !== undefined && timeOf(at, language)].filter(Boolean);
    const form = () => html`<dicebowl-evening-form .room=${room}></dicebowl-evening-form>`;
    return html`
      <section class="card stack invite" aria-labelledby="invite">
        <header>
          <h2 id="invite">${messages.invite.title}</h2>
          ${room.live ? html`<span class="hint tags here">${messages.lobby.connected}</span>` : ''}
        </header>
        ${alone ? html`<p class="hint" role="status">${messages.lobby.isNew}</p>` : nothing}
        ${this.#link(room)}
        <details class="evening" @toggle=${() => (this.naming = true)}>
          <summary>
            <span>${messages.evening.summary} <span class="hint">${named.join(' · ')}</span></span>
          </summary>
          ${this.naming ? this.#eveningForm.render(language, form) : nothing}
        </details>
      </section>
    `;
  }

  #foldedInvitation({ room, messages }: LobbyProps) {
    return html`
      <div class="card choices">
        <details @toggle=${() => (this.inviting = true)}>
          <summary>${messages.invite.title}</summary>
          ${this.inviting ? this.#link(room) : nothing}
        </details>
      </div>
    `;
  }

  #link(room: RoomProps) {
    return this.#invitationCode.render(
      this.language,
      () => html`<dicebowl-invitation .room=${room}></dicebowl-invitation>`,
    );
  }

  #choices(props: LobbyProps) {
    const { room, roster, info, messages, language } = props;
    const form = {
      ...tableOf(roster, info),
      aids: roster.aids,
      readonly: !room.hasControls,
      onChange: (change: Partial<Setup>) => this.#choose(props, change),
    };
    const gameChoice = segmented({
      label: messages.lobby.game,
      value: typeof this.warning === 'object' ? this.warning : info,
      options: room.games.map((other) => [other, other.text.in(language).name] as const),
      onChange: (other) => {
        this.warning = other;
        if (other === info) this.warning = undefined;
        else if (this.#losers(props).length === 0) this.#switch(room, other);
      },
    });
    return html`
      <div class="card stack choices">
        ${room.hasControls && !room.options.only ? html`<div class="game">${gameChoice}</div>` : nothing}
        <details @toggle=${() => (this.unfolded = true)}>
          <summary>${messages.lobby.settings}</summary>
          ${this.unfolded ? this.#forms.get(info)?.render(language, (draw) => draw(form)) : nothing}
        </details>
      </div>
    `;
  }

  #start(props: LobbyProps) {
    const { room, roster, info, messages, language } = props;
    if (!room.hasControls) {
      const host =
        memberNames(roster).get(room.attendance.runner ?? roster.owner) ?? messages.people.host;
      return html`<p class="waiting" role="status">${messages.lobby.waiting(host)}</p>`;
    }
    const start = () => {
      this.warning = undefined;
      room.ask((table) => table.start());
    };
    const { warning } = this;
    const losers = allOf(this.#losers(props), language);
    if (warning && losers) {
      const starting = warning === 'start';
      return html`
        <p class="notice" role="alert">
          ${starting ? messages.lobby.leavesOut(losers) : messages.lobby.cuts(outlines[warning.id].seats.max, losers)}
        </p>
        <div class="row">
          <button class="button" @click=${() => (this.warning = undefined)}>
            ${messages.cancel}
          </button>
          <button
            class="button gold"
            @click=${() => (starting ? start() : this.#switch(room, warning))}
          >
            ${starting ? messages.lobby.startAnyway : messages.lobby.switchAnyway}
          </button>
        </div>
      `;
    }
    const press = async () => {
      if (!(await reportValidity(this.renderRoot))) return;
      if (enough && leftOut(room, roster, this.language).length > 0) this.warning = 'start';
      else start();
    };
    const { min } = outlines[info.id].seats;
    const enough = roster.seats.length >= min;
    return html`
      ${enough ? nothing : html`<p class="hint">${messages.lobby.needs(min)}</p>`}
      <button class="button primary" aria-disabled=${!enough || !room.live} @click=${press}>
        ${messages.lobby.start}
      </button>
    `;
  }

  /** Who would lose their seat by what waits to be confirmed. */
  #losers({ room, roster, language }: LobbyProps): string[] {
    const { warning } = this;
    if (typeof warning !== 'object') return warning ? leftOut(room, roster, this.language) : [];
    const kept = cutTo(roster.seats, outlines[warning.id].seats.max);
    return seatNames(roster.seats, baseMessages.in(language)).filter((_, index) =>
      kept.every((seat) => seat !== roster.seats[index]),
    );
  }

  /** The focus goes with the seat, so that another press moves it on. */
  #moveUp(room: RoomProps, seat: number): void {
    room.request({ type: 'move-seat', seat, to: seat - 1 });
    this.renderRoot.querySelector<HTMLElement>(`[data-seat="${seat - 1}"]`)?.focus();
  }

  /** An embed's choices are its page's to remember, by its attributes. */
  #choose({ room, roster }: LobbyProps, change: Partial<Setup>): void {
    if (!room.ask((table) => table.setup(change)) || room.options.only) return;
    const { game, settings, aids, capacity } = { ...roster, ...change };
    savedPreferences
      .setup(game, 'room')
      .write({ settings, aids, capacity: roster.grows ? change.capacity : capacity });
  }

  #switch(room: RoomProps, { id }: GameInfo): void {
    this.warning = undefined;
    const { settings, aids } = rememberedSetup(outlines[id], 'room') ?? {};
    room.lobby.switching = room.ask((table) => table.setup({ game: id, settings, aids }));
  }
}

define('dicebowl-lobby', Lobby);
