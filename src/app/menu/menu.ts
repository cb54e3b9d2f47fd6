import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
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
import { controls } from '../../ui/theme/controls.js';
import { settingsIcon } from '../../ui/theme/icons.js';
import { scenery, sceneryStyles } from '../../ui/theme/scenery.js';
import { gameInfos } from '../../games/infos.js';
import type { CodeFault, Go, Place } from '../place.js';
import { placeOfText } from '../router.js';
import { languageSwitch, largeTextSwitch, switchStyles } from '../switches.js';
import { appMessages } from '../messages/index.js';
import { More } from './more.js';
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
  @property({ attribute: false }) broker?: string;
  @property({ attribute: false }) upgrade?: () => void;
  @property({ attribute: false }) embedding?: string;

  /** The nickname as typed so far. */
  @state() private draft?: string;
  @state() private codeFault?: CodeFault;
  @state() private signedOut = false;

  readonly #messages = this.translator(appMessages);
  readonly #resumeList = new Lazy(this, async () =>
    (await isFirstVisit(clock)) ? null : import('./resume-list.js'),
  );
  readonly #plans = new Lazy(this, () => import('./plan.js'));
  readonly #more = new More(this);
  #code = '';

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
        <div class="corners">${languageSwitch(preferences)}${largeTextSwitch(preferences)}</div>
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
          ${this.#resumeList.get() && html`<dicebowl-resume-list .place=${this.place} .go=${this.go} .broker=${this.broker} .signedOut=${this.signedOut}></dicebowl-resume-list>`}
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
          ${this.#more.render({
            go: (place) => this.go?.(place),
            enter: (place) => this.#enter(() => place),
            exit: this.#exit,
            card: (info, card) => this.#card(info, card),
            embedding: this.embedding,
          })}
        </div>
      </div>
    `;
  }

  #card(info: GameInfo, card: MenuCard | undefined) {
    const messages = this.#messages();
    const { id } = info;
    const { name, blurb } = info.text.in(this.language);
    const plans = this.#plans.get();
    const here = () =>
      this.#enter(() =>
        plans?.needsMending(info) ? { at: 'setup', info } : { at: 'game', info, opening: 'new' },
      );
    const friends = () =>
      this.#enter((nickname) => ({ at: 'room', code: newCode(), creating: info, nickname }));
    return html`
      <div class="card game" role="group" aria-labelledby=${id}>
        <div class="art" @click=${here}>${card?.art()}</div>
        <h2 id=${id}>${name}</h2>
        <p class="hint">${blurb}</p>
        <p class="hint plan" id="${id}-plan">
          ${plans?.describePlan(info, this.language, this.#name)}
        </p>
        <div class="ways">
          <button class="button primary" aria-describedby="${id} ${id}-plan" @click=${here}>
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
