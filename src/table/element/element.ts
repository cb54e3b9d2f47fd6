import { html, type CSSResultGroup, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import * as v from 'valibot';
import { brokerSchema, iceServersSchema, type Route } from '../../net/route.js';
import { savedPreferences } from '../../storage/preferences.js';
import { asJson, Attributes, type Fault } from '../../ui/attributes.js';
import { emit } from '../../ui/events.js';
import { keepKeys } from '../../ui/keys.js';
import { nearestLanguage } from '../../common/language.js';
import { isLoadFailing, loadsChanged } from '../../common/loader.js';
import { loadFailure } from '../../ui/lazy.js';
import { Localized } from '../../ui/localized.js';
import {
  darkMode,
  PACES,
  Preferences,
  SCHEMES,
  type Pace,
  type Scheme,
} from '../../ui/preferences.js';
import { TapGuard } from '../../ui/taps.js';
import { controls } from '../../ui/theme/controls.js';
import { warningIcon } from '../../ui/theme/icons.js';
import { theme } from '../../ui/theme/tokens.js';
import { baseMessages } from '../../ui/messages/index.js';

Preferences.store = savedPreferences;

const webAddress = v.pipe(
  v.string(),
  v.check((text) => {
    try {
      return /^https?:$/.test(new URL(text, 'https://page.invalid').protocol);
    } catch {
      return false;
    }
  }),
);

/** The shared attributes that concern rooms, checked. */
export interface RoomAttributes {
  /** Undefined where one of its attributes is bad: no room then falls back to a public service. */
  route: Route | undefined;
  inviteUrl: string | undefined;
}

/**
 * A public element: the theme, the shared attributes, and what is said of a bad one.
 *
 * @event {CustomEvent<{code: string, message: string}>} dicebowl-error - Something went wrong, such as a `bad-attribute`. The message is in the reader's language.
 * @csspart root - The box that holds everything.
 * @cssproperty --dicebowl-background - The sky behind everything: a colour, gradient or image.
 * @cssproperty --dicebowl-surface - The colour of cards and sheets. Set it with `--dicebowl-text`.
 * @cssproperty --dicebowl-text - The colour of all text.
 * @cssproperty --dicebowl-accent - The colour of the main button.
 * @cssproperty --dicebowl-accent-text - The colour of text on the main button.
 * @cssproperty --dicebowl-font - The font family.
 * @cssproperty --dicebowl-radius - The rounding of the element's corners.
 */
export abstract class DicebowlElement extends Localized {
  static override styles: CSSResultGroup = [theme, controls];

  /** How quickly dice land and computers move. */
  @property() pace?: Pace;
  /** `en`, `zh-Hans` or `zh-Hant`, or else the nearest of them. By default the browser's. */
  @property() override lang = '';
  /** `light` or `dark`. By default the reader's. */
  @property() scheme?: Scheme;
  /** Starts with the sound off. */
  @property({ type: Boolean }) muted = false;
  /** A PeerServer's URL, such as `http://host:8080/broker`. By default PeerJS's public one. */
  @property() broker?: string;
  /** STUN and TURN servers, as `RTCPeerConnection` takes them. The attribute is JSON. */
  @property({ attribute: 'ice-servers', converter: asJson }) iceServers?: RTCIceServer[];
  /** A URL that answers `{iceServers}`. */
  @property({ attribute: 'ice-servers-url' }) iceServersUrl?: string;
  /** Where an invitation leads. It contains `{code}`. */
  @property({ attribute: 'invite-url' }) inviteUrl?: string;

  readonly #messages = this.translator(baseMessages);
  #given: { lang?: unknown; pace?: unknown; muted?: unknown; scheme?: unknown } = {};
  #faults: Fault[] = [];
  #priming = false;
  #unwatchLoads?: () => void;

  protected abstract content(): unknown;

  /** The scheme that suits what is shown, where `scheme` names none. */
  protected defaultScheme?(): Scheme | undefined;

  /** Whether readers see that an attribute is bad. The page is told either way. */
  protected showsFaultIn?(attribute: string): boolean;

  /** Reads every attribute, so that the bad ones are reported. Extend it with the element's own. */
  protected check(attributes: Attributes): void {
    attributes.oneOf('pace', this.pace, PACES);
    attributes.oneOf('scheme', this.scheme, SCHEMES);
    this.roomAttributes(attributes);
  }

  protected roomAttributes(attributes = new Attributes()): RoomAttributes {
    const before = attributes.faults.length;
    const servers = typeof this.iceServers === 'string' ? asJson(this.iceServers) : this.iceServers;
    const route = {
      broker: attributes.read('broker', this.broker, brokerSchema, 'https://host/path'),
      iceServers: attributes.read('ice-servers', servers, iceServersSchema, '[{"urls":"stun:…"}]'),
      iceServersUrl: attributes.read(
        'ice-servers-url',
        this.iceServersUrl,
        webAddress,
        'https://…',
      ),
    };
    const sound = attributes.faults.length === before;
    const invitation = v.pipe(webAddress, v.includes('{code}'));
    const inviteUrl = attributes.read('invite-url', this.inviteUrl, invitation, 'https://…{code}');
    return { route: sound ? route : undefined, inviteUrl };
  }

  /** Hands the reader each attribute that has changed, and leaves their own choices alone. */
  protected applyPreferences(): void {
    if (this.nested) return;
    const { preferences, lang, pace, muted } = this;
    const scheme = SCHEMES.find((known) => known === this.scheme) ?? this.defaultScheme?.();
    const given = this.#given;
    this.#given = { lang, pace, muted, scheme };
    if (lang !== given.lang) preferences.set('lang', lang ? nearestLanguage([lang]) : undefined);
    if (pace !== given.pace)
      preferences.set(
        'pace',
        PACES.find((known) => known === pace),
      );
    if (muted !== given.muted) preferences.set('muted', muted || undefined);
    if (scheme !== given.scheme) preferences.set('scheme', scheme);
  }

  /**
   * Lit puts back properties that were set before the element was defined only when it first
   * updates, which is too late to be ready at once. An update that draws nothing does it now.
   */
  override connectedCallback(): void {
    super.connectedCallback();
    darkMode?.addEventListener('change', this.#onDarkMode);
    this.#unwatchLoads = loadsChanged.subscribe(() => this.requestUpdate());
    if (this.hasUpdated) return;
    this.#priming = true;
    this.performUpdate();
    this.#priming = false;
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unwatchLoads?.();
    darkMode?.removeEventListener('change', this.#onDarkMode);
  }

  protected override createRenderRoot() {
    const root = super.createRenderRoot();
    if (!this.nested) new TapGuard(root as ShadowRoot);
    keepKeys(root);
    return root;
  }

  protected override shouldUpdate(): boolean {
    return !this.#priming;
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    this.applyPreferences();
    return super.scheduleUpdate();
  }

  protected override update(changed: PropertyValues): void {
    const before = this.#faults;
    if (changed.size > 0 || !this.hasUpdated) {
      const attributes = new Attributes();
      this.check(attributes);
      this.#faults = attributes.faults;
    }
    super.update(changed);
    for (const fault of this.#faults) {
      if (before.some(({ name, value }) => name === fault.name && value === fault.value)) continue;
      const message = this.#describe(fault);
      if (this.showsFaultIn?.(fault.name) === false)
        console.warn(`<${this.localName}>: ${message}`);
      emit(this, 'dicebowl-error', { code: 'bad-attribute', message });
    }
  }

  /** `lang` stands twice because in WebKit the root's `all: initial` undoes its choice of glyphs. */
  protected override render() {
    return html`
      <div class="bounds">
        <div
          class="root ${this.preferences.scheme} ${this.preferences.large ? 'large' : ''}"
          part="root"
          lang=${this.language}
        >
          <div class="scale" lang=${this.language}>
            ${this.#faults
              .filter(({ name }) => this.showsFaultIn?.(name) ?? true)
              .map(
                (fault) =>
                  html`<p class="notice bad fault" role="alert">
                    ${warningIcon()}${this.#describe(fault)}
                  </p>`,
              )}
            ${isLoadFailing() && !this.nested ? loadFailure(this.language) : undefined}
            ${this.content()}
          </div>
        </div>
      </div>
    `;
  }

  readonly #onDarkMode = () => this.preferences.changed.emit();

  #describe({ name, value, allowed }: Fault): string {
    return this.#messages().badAttribute(name, value, allowed);
  }
}
