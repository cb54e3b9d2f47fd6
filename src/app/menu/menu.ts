import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { info as bobing } from '../../games/bobing/info.js';
import type { GameInfo, MenuCard } from '../../table/board/info.js';
import { preload } from '../../common/loader.js';
import { tidy } from '../../common/text.js';
import { newCode } from '../../room/code.js';
import { isFirstVisit } from '../../storage/first-visit.js';
import { nickname, savedPreferences } from '../../storage/preferences.js';
import { clock } from '../../ui/clock.js';
import { define } from '../../ui/define.js';
import { onEnter, onValue, selectAll } from '../../ui/input.js';
import { Lazy } from '../../ui/lazy.js';
import { Localized } from '../../ui/localized.js';
import { isBadName, nameFault, suggestedName } from '../../ui/name-field.js';
import { PACES } from '../../ui/preferences.js';
import { soundButton } from '../../ui/sound/button.js';
import { controls } from '../../ui/theme/controls.js';
import { settingsIcon } from '../../ui/theme/icons.js';
import { nightButton } from '../../ui/theme/night-button.js';
import { scenery, sceneryStyles } from '../../ui/theme/scenery.js';
import { baseMessages } from '../../ui/messages/index.js';
import { gameInfos } from '../../games/infos.js';
import { features } from '../../features/index.js';
import type { CodeFault, Go, Place } from '../place.js';
import { placeOfText } from '../router.js';
import { languageSwitch, listSwitch, switchStyles } from '../switches.js';
import { appMessages } from '../messages/index.js';
import { styles } from './styles.js';

const CARDS = import.meta.glob<MenuCard>('../../games/*/menu-card.ts', {
  eager: true,
  import: 'card',
});

/** A nickname that was our suggestion is not the reader's to the letter, and follows their language. */
function typedName(): string | undefined {
  const name = nickname.read();
  return name === savedPreferences.suggested.read() ? undefined : name;
}

/** The main menu. It fires `exit` when the reader signs out. */
export class Menu extends Localized {
  static override styles = [controls, switchStyles, sceneryStyles, styles];

  /** The menu itself, or a sheet over it. */
  @property({ attribute: false }) place?: Place;
  @property({ attribute: false }) go?: Go;
  @property({ attribute: false }) upgrade?: () => void;
  @property({ attribute: false }) embedding?: string;

  /** The nickname as typed so far. */
  @state() private draft?: string;
  @state() private codeFault?: CodeFault;
  @state() private signedOut = false;
  @state() private unfolded?: { info: GameInfo; card: Lazy<MenuCard | undefined> };

  readonly #messages = this.translator(appMessages);
  readonly #resumeList = new Lazy(this, async () =>
    (await isFirstVisit(clock)) ? null : import('./resume-list.js'),
  );
  #code = '';
  #shownCard?: Element | null;

  override focus(options?: FocusOptions): void {
    void this.updateComplete.then(() => this.renderRoot.querySelector('h1')?.focus(options));
  }

  get #name(): string {
    return this.draft ?? typedName() ?? suggestedName(this.language, nickname.read());
  }

  /** Fetches the table while the reader chooses. A failure is reported when they have. */
  protected override firstUpdated(): void {
    void preload(() => import('../local-page.js'));
  }

  /** A card that has just unfolded may lie below the edge of the screen. */
  protected override updated(): void {
    const card = this.renderRoot.querySelector('.unfolded');
    if (card !== this.#shownCard) card?.scrollIntoView({ block: 'nearest' });
    this.#shownCard = card;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('place') || this.place?.at !== 'menu') return;
    this.codeFault = this.place.fault;
    this.signedOut ||= this.place.signedOut ?? false;
  }

  protected override render() {
    const messages = this.#messages();
    const { preferences } = this;
    return html`
      <div class="menu">
        ${scenery()}
        <div class="corners">
          ${languageSwitch(preferences)}${nightButton(preferences)}${soundButton(preferences)}
        </div>
        <div class="moon">
          <h1 tabindex="-1" lang="en" translate="no">Dicebowl</h1>
          <p>${messages.tagline}</p>
        </div>
        <div class="choices stack">
          ${
            this.upgrade
              ? html`<p class="notice" role="status">
                  ${messages.newVersion}
                  <button class="button gold" @click=${this.upgrade}>${messages.update}</button>
                </p>`
              : nothing
          }
          <label class="box">
            <span class="hint">${messages.nickname}</span>
            <input
              id="name"
              autocomplete="nickname"
              aria-invalid=${isBadName(this.#name)}
              .value=${live(this.#name)}
              @focus=${selectAll}
              @input=${onValue((name) => this.#rename(name))}
            />
          </label>
          ${nameFault(this.#name, this.language)}
          <p class=${this.signedOut ? 'notice' : 'unseen'} role="status">
            ${this.signedOut ? messages.signedOut : nothing}
          </p>
          ${this.#resumeList.get() && html`<dicebowl-resume-list .place=${this.place} .go=${this.go} .signedOut=${this.signedOut}></dicebowl-resume-list>`}
          <div class="games">
            ${gameInfos.map((info) => (info.foldedCard ? nothing : this.#card(info, CARDS[`../../games/${info.id}/menu-card.ts`])))}
          </div>
          <div class="box">
            <input
              aria-label=${messages.code}
              placeholder=${messages.code}
              autocomplete="off"
              spellcheck="false"
              enterkeyhint="go"
              aria-invalid=${this.codeFault !== undefined}
              @input=${onValue((code) => this.#type(code))}
              @keydown=${onEnter(this.#join)}
            />
            <button class="button gold" @click=${this.#join}>${messages.join}</button>
          </div>
          ${
            this.codeFault
              ? html`<p class="notice bad" role="alert">${messages.codeFaults[this.codeFault]}</p>`
              : nothing
          }
          <div class="row more">
            <button class="button" @click=${this.#realBowl}>${messages.realBowl}</button>
            ${gameInfos.map((info) => this.#foldedName(info))}
            ${features.map(({ entry: { label, place } }) => html`<button class="button" @click=${() => this.go?.(place)}>${label(this.language)}</button>`)}
          </div>
          ${this.#unfoldedCard()}
          <div class="row more">
            ${listSwitch({
              label: baseMessages.in(this.language).pace,
              value: preferences.pace,
              values: PACES,
              nameOf: (pace) => messages.paces[pace],
              choose: (pace) => preferences.choose('pace', pace),
            })}
            <button class="button" @click=${() => this.go?.({ at: 'check' })}>
              ${messages.check}
            </button>
            <button class="button" @click=${this.#exit}>${messages.exit}</button>
          </div>
          ${this.embedding && html`<a class="hint" href=${this.embedding} target=${window.top === window ? '_self' : '_blank'}>${messages.embedding}</a>`}
        </div>
      </div>
    `;
  }

  #foldedName(info: GameInfo) {
    if (!info.foldedCard) return nothing;
    const open = this.unfolded?.info === info;
    const toggle = () => {
      this.unfolded = open
        ? undefined
        : { info, card: new Lazy(this, async () => info.foldedCard?.()) };
    };
    return html`<button class="button" aria-expanded=${open} @click=${toggle}>
      ${info.text.in(this.language).name}
    </button>`;
  }

  #unfoldedCard() {
    const { info, card } = this.unfolded ?? {};
    return (
      info &&
      card?.render(
        this.language,
        (card) => html`<div class="unfolded">${this.#card(info, card)}</div>`,
      )
    );
  }

  #card(info: GameInfo, card: MenuCard | undefined) {
    const messages = this.#messages();
    const { id } = info;
    const { name, blurb } = info.text.in(this.language);

    const here = () => this.#enter(() => ({ at: 'game', info, opening: 'new' }));
    const friends = () =>
      this.#enter((nickname) => ({ at: 'room', code: newCode(), creating: info, nickname }));
    return html`
      <div class="card game" role="group" aria-labelledby=${id}>
        <div class="art" @click=${here}>${card?.art()}</div>
        <h2 id=${id}>${name}</h2>
        <p class="hint">${blurb}</p>
        <div class="ways">
          <button class="button primary" aria-describedby=${id} @click=${here}>
            ${messages.playHere}
          </button>
          <button class="button" aria-describedby=${id} @click=${friends}>
            ${messages.withFriends}
          </button>
        </div>
        <button
          class="icon-button"
          aria-label=${messages.setUp(name)}
          title=${messages.setUp(name)}
          @click=${() => this.#enter(() => ({ at: 'setup', info }))}
        >
          ${settingsIcon()}
        </button>
      </div>
    `;
  }

  #rename(name: string): void {
    this.draft = name;
    this.signedOut = false;
    savedPreferences.suggested.clear();
    if (!isBadName(name)) nickname.write(tidy(name) || undefined);
  }

  /** Makes a suggestion the reader's nickname. */
  #adopt(name: string): void {
    this.draft = undefined;
    this.signedOut = false;
    savedPreferences.suggested.write(name);
    nickname.write(name);
  }

  #type(code: string): void {
    this.#code = code;
    this.codeFault = undefined;
  }

  /** Goes on under the nickname shown, which is then the reader's even if it was our suggestion. */
  #enter(place: (nickname: string) => Place): void {
    if (isBadName(this.#name)) {
      this.shadowRoot?.getElementById('name')?.focus();
      return;
    }
    const typed = tidy(this.draft ?? typedName() ?? '');
    const name = typed || suggestedName(this.language, nickname.read());
    if (typed) this.#rename(name);
    else this.#adopt(name);
    this.go?.(place(name));
  }

  readonly #realBowl = () =>
    this.#enter(() => ({ at: 'setup', info: bobing, settings: { dice: 'real' } }));

  readonly #join = () => {
    const place = placeOfText(this.#code, gameInfos[0]);
    if (place.at === 'menu') this.codeFault = place.fault;
    else this.#enter((nickname) => (place.at === 'room' ? { ...place, nickname } : place));
  };

  readonly #exit = () => {
    this.dispatchEvent(new Event('exit'));
    nickname.write(undefined);
    this.draft = undefined;
    this.signedOut = true;
  };
}

define('dicebowl-menu', Menu);
