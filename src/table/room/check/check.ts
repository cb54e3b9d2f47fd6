import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { checkConnection, type Report } from '../../../net/check.js';
import type { Route } from '../../../net/route.js';
import { copyText } from '../../../ui/copy.js';
import { define } from '../../../ui/define.js';
import { Localized } from '../../../ui/localized.js';
import '../../../ui/sheet/sheet.js';
import { controls } from '../../../ui/theme/controls.js';
import { checkIcon, closeIcon, copyIcon, minusIcon } from '../../../ui/theme/icons.js';
import { checkLink } from '../invitation/links.js';
import { verdictOn } from './verdict.js';
import { checkMessages } from '../messages/index.js';

const styles = css`
  :host {
    display: contents;
    text-align: start;
  }
  .services,
  .advice {
    display: grid;
    gap: 0.8em;
    margin: 0;
    padding: 0;
  }
  .advice {
    gap: 0.4em;
    padding-inline-start: 1.2em;
  }
  .services li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.8em;
  }
  .services li > span {
    flex: 1 1 9em;
  }
  .hint {
    display: block;
  }
  .result {
    display: flex;
    align-items: center;
    gap: 0.25em;
    color: var(--db-muted);
    white-space: nowrap;
  }
  .works {
    color: var(--db-good);
  }
  .fails {
    color: var(--db-red-text);
  }
  .button {
    flex: auto;
  }
`;

const SERVICES = ['webrtc', 'broker', 'stun', 'relay'] as const;
const ICONS = { works: checkIcon, fails: closeIcon, local: minusIcon, 'not-set': minusIcon };

const isWhole = (report: Partial<Report>): report is Report =>
  SERVICES.every((service) => report[service]);

/** A sheet that says which of broker, STUN and relay work. It fires `close`. */
export class ConnectionCheck extends Localized {
  static override styles = [controls, styles];

  @property({ attribute: false }) route?: Route;
  @property({ attribute: false }) inviteUrl?: string;

  @state() private report: Partial<Report> = {};
  @state() private copied = false;

  readonly #messages = this.translator(checkMessages);

  protected override firstUpdated(): void {
    void this.#check();
  }

  protected override render() {
    const messages = this.#messages();
    const { report } = this;
    const link = checkLink(this.inviteUrl);
    const outcome = isWhole(report) ? verdictOn(report) : undefined;
    return html`
      <dicebowl-sheet
        heading=${messages.title}
        @close=${() => this.dispatchEvent(new Event('close'))}
      >
        <div class="stack">
          <ul class="services">
            ${SERVICES.map((service) => {
              const [name, purpose] = messages.services[service];
              const result = report[service];
              return html`<li>
                <span><b>${name}</b> <span class="hint">${purpose}</span></span>
                <b class="result ${result}">
                  ${result ? html`${ICONS[result]()}${messages.results[result]}` : '…'}
                </b>
              </li>`;
            })}
          </ul>
          <p class="notice" role="status">
            ${outcome ? messages.verdicts[outcome.verdict] : messages.checking}
          </p>
          ${
            outcome?.advice.length
              ? html`<ul class="advice">
                  ${outcome.advice.map((step) => html`<li>${messages.advice[step]}</li>`)}
                </ul>`
              : nothing
          }
          <div class="row">
            <button
              class="button gold"
              aria-disabled=${!outcome}
              @click=${() => outcome && void this.#check()}
            >
              ${messages.again}
            </button>
            ${
              link
                ? html`<button class="button" @click=${(event: Event) => this.#copy(link, event)}>
                    ${copyIcon()}${this.copied ? messages.copied : messages.copy}
                  </button>`
                : nothing
            }
          </div>
        </div>
      </dicebowl-sheet>
    `;
  }

  async #check(): Promise<void> {
    this.report = {};
    if (!this.route) return;
    await checkConnection(this.route, (found) => (this.report = { ...this.report, ...found }));
  }

  async #copy(link: string, { currentTarget }: Event): Promise<void> {
    this.copied = currentTarget instanceof HTMLElement && (await copyText(link, currentTarget));
  }
}

define('dicebowl-check', ConnectionCheck);

export const check = (
  { route, inviteUrl }: { route: Route; inviteUrl?: string },
  close: () => void,
) =>
  html`<dicebowl-check .route=${route} .inviteUrl=${inviteUrl} @close=${close}></dicebowl-check>`;
