import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { games } from '../../../games/index.js';
import type { Setup } from '../../../room/roster.js';
import { preferences } from '../../../storage/preferences.js';
import { after } from '../../../table/clock.js';
import { scenery, sceneryStyles } from '../../theme/scenery.js';
import { rememberedSetup } from '../../game/remembered.js';
import { clock } from '../../base/clock.js';
import { define } from '../../base/define.js';
import { Lazy } from '../../base/lazy.js';
import type { Listing } from '../../game/kit.js';
import { findListing, listings } from '../../listings.js';
import { controls } from '../../theme/controls.js';
import { fields, segmented } from '../../theme/fields.js';
import { memberNames } from '../members.js';
import { RoomPart } from '../part.js';
import type { RoomSession } from '../session.js';
import { rosterStyles } from '../styles.js';
import './add-seat.js';
import { seatCount, seatList, type LobbyScene } from './seats.js';
import { styles } from './styles.js';

/** Sessions whose host has just switched game, which replaces the lobby that had the focus. */
const switching = new WeakSet<RoomSession>();

/**
 * Where a room waits for its next match: the invitation, the seats and the host's choices.
 *
 * @internal
 */
export class Lobby extends RoomPart {
  static override styles = [controls, fields, rosterStyles, sceneryStyles, styles];

  /** Whether the settings, and a guest's invitation, have been opened and so must be fetched. */
  @state() private unfolded = false;
  @state() private inviting = false;

  readonly #invitationCode = new Lazy(this, () => import('../invitation/invitation.js'));
  readonly #forms = new Map(listings.map((one) => [one, new Lazy(this, () => one.form())]));

  protected override firstUpdated(): void {
    if (!this.session || !switching.delete(this.session)) return;
    // Later than the new game's element, which focuses itself.
    after(clock, 0, () => this.renderRoot.querySelector<HTMLElement>('.game :checked')?.focus());
  }

  protected draw(session: RoomSession) {
    const { room, screen } = session;
    const roster = room?.roster;
    const listing = roster && findListing(roster.game);
    if (!room || !roster || !listing) return nothing;
    const words = this.words();
    const scene = { session, room, roster, listing, words, language: this.language };
    const leads = room.isHost || screen;
    const invite = leads ? this.#invitation(scene) : this.#foldedInvitation(scene);
    const players = html`
      <section class="card players" aria-labelledby="players">
        <header>
          <h2 id="players">${words.lobby.players}</h2>
          ${seatCount(scene, (capacity) => this.#choose(scene, { capacity }))}
        </header>
        ${seatList(scene)}
        ${screen ? nothing : html`<dicebowl-add-seat .session=${session}></dicebowl-add-seat>`}
      </section>
    `;
    return html`
      ${scenery()}
      <div class="scroll" tabindex=${screen ? 0 : nothing}>
        <div class="columns ${leads ? 'wide' : ''}">
          ${leads ? [invite, players] : [players, invite]}
          ${screen ? nothing : this.#choices(scene)}
        </div>
      </div>
      <div class="foot">${this.#start(scene)}</div>
    `;
  }

  #invitation({ session, room, roster, words }: LobbyScene) {
    const alone = room.isNew && roster.members.length === 1;
    return html`
      <section class="card stack invite" aria-labelledby="invite">
        <header>
          <h2 id="invite">${words.invite.title}</h2>
          ${room.live ? html`<span class="hint tags here">${words.lobby.connected}</span>` : ''}
        </header>
        ${alone ? html`<p class="hint" role="status">${words.lobby.isNew}</p>` : nothing}
        ${this.#link(session)}
      </section>
    `;
  }

  #foldedInvitation({ session, words }: LobbyScene) {
    return html`
      <div class="card choices">
        <details @toggle=${() => (this.inviting = true)}>
          <summary>${words.invite.title}</summary>
          ${this.inviting ? this.#link(session) : nothing}
        </details>
      </div>
    `;
  }

  #link(session: RoomSession) {
    return this.#invitationCode.render(
      this.language,
      () =>
        html`<dicebowl-invitation
          ?poster=${session.screen}
          .session=${session}
        ></dicebowl-invitation>`,
    );
  }

  #choices(scene: LobbyScene) {
    const { session, room, roster, listing, words, language } = scene;
    const form = {
      settings: roster.settings,
      aids: roster.aids,
      seats: Math.max(roster.seats.length, games[listing.id].seats.min),
      computers: roster.seats.filter(({ member }) => !member).length,
      readonly: !room.isHost,
      onChange: (change: Partial<Setup>) => this.#choose(scene, change),
    };
    const gameChoice = segmented({
      label: words.lobby.game,
      value: listing,
      options: listings.map((other) => [other, other.text[language].name] as const),
      onChange: (other) => this.#switch(session, other),
    });
    return html`
      <div class="card stack choices">
        ${room.isHost && !session.options.only ? html`<div class="game">${gameChoice}</div>` : nothing}
        <details @toggle=${() => (this.unfolded = true)}>
          <summary>${words.lobby.settings}</summary>
          ${this.unfolded ? this.#forms.get(listing)?.render(language, (draw) => draw(form)) : nothing}
        </details>
      </div>
    `;
  }

  #start({ session, room, roster, listing, words }: LobbyScene) {
    if (!room.isHost) {
      const host = memberNames(roster).get(roster.host) ?? words.people.host;
      return html`<p class="waiting" role="status">${words.lobby.waiting(host)}</p>`;
    }
    const { min } = games[listing.id].seats;
    const enough = roster.seats.length >= min;
    return html`
      ${enough ? nothing : html`<p class="hint">${words.lobby.needs(min)}</p>`}
      <button
        class="button primary"
        aria-disabled=${!enough || !room.live}
        @click=${() => session.ask((room) => room.start())}
      >
        ${words.lobby.start}
      </button>
    `;
  }

  /** An embed's choices are its page's to remember, by its attributes. */
  #choose({ session, room }: LobbyScene, change: Partial<Setup>): void {
    if (!session.ask((room) => room.setup(change)) || !room.roster || session.options.only) return;
    const { game, settings, aids, capacity } = room.roster;
    preferences.setup(game, 'room').write({ settings, aids, capacity });
  }

  #switch(session: RoomSession, { id }: Listing): void {
    const { settings, aids } = rememberedSetup(games[id], 'room') ?? {};
    if (session.ask((room) => room.setup({ game: id, settings, aids }))) {
      switching.add(session);
    }
  }
}

define('dicebowl-lobby', Lobby);
