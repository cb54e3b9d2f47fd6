import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import bobing from '../../rules/index.js';
import { judge } from '../../rules/judge.js';
import { total } from '../../rules/prizes.js';
import { copyText } from '../../../../ui/copy.js';
import { define } from '../../../../ui/define.js';
import { face } from '../../../../ui/die/face.js';
import { download, fileName } from '../../../../ui/download.js';
import { fields } from '../../../../ui/theme/fields.js';
import { copyIcon, downloadIcon } from '../../../../ui/theme/icons.js';
import { pictureButton } from '../../../../table/picture/button.js';
import { moonArt, moonStyles } from '../art/moon.js';
import { mooncake } from '../art/mooncake.js';
import { Effects } from '../effects/effects.js';
import { effectStyles } from '../effects/styles.js';
import { moves } from '../../../../ui/motion.js';
import { headline, resultName, type BobingProps } from '../narration.js';
import { poster } from './poster.js';
import './confirm.js';
import { resultsCsv, resultsText } from './report.js';
import { BobingSheet } from './sheet.js';
import { chips, ownStandings, unclaimed, winnings, winningsStyles } from './winnings.js';

const styles = css`
  .champion {
    position: relative;
    isolation: isolate;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3em 3.2em;
    padding-top: 1.2em;
  }
  .naming {
    display: grid;
    justify-items: center;
    gap: 0.3em;
    min-width: min(100%, 13em);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .moon {
    position: relative;
    width: clamp(calc(5.5 * var(--db-em)), 22cqh, 12em);
  }
  .halo {
    scale: 0.8;
  }
  .moon .mooncake {
    position: absolute;
    inset: 13% 9%;
    width: 82%;
    animation: crown 0.7s cubic-bezier(0.2, 1.5, 0.5, 1);
  }
  @keyframes crown {
    from {
      scale: 0;
    }
  }
  h2 {
    position: relative;
    font-size: max(1em, 1.4 * var(--db-em));
    text-wrap: balance;
    word-break: keep-all;
  }
  .rank {
    color: var(--db-gold-text);
    font-weight: 600;
  }
  .typed {
    text-align: center;
  }
  .card {
    gap: 0.6em;
  }
  .own {
    z-index: 1;
    padding-block: 0.6em 0.2em;
    border-color: var(--db-gold-text);
  }
  .own .winnings li {
    border: 0;
  }
  h3 {
    flex: 9 1 auto;
  }
  header .row {
    flex: 1 1 auto;
  }
  header p {
    flex-basis: 100%;
  }
  header p:empty {
    margin-top: -0.7em;
  }
  .row .button {
    flex: auto;
    padding-inline: 0.6em;
    font-size: 0.875em;
  }
`;

/** Who takes what home, to read, to copy and to save. */
export class BobingResults extends BobingSheet {
  static override styles = [
    BobingSheet.styles,
    fields,
    moonStyles,
    effectStyles,
    winningsStyles,
    styles,
  ];

  @state() private copied?: boolean;

  protected override firstUpdated(): void {
    const { props } = this;
    const layer = this.renderRoot.querySelector('.effects');
    const moon = this.renderRoot.querySelector('.moon');
    if (!layer || !moon || !props?.fresh || !moves(props.tempo)) return;
    if (props.step.state.claims.length === 0) return;
    const effects = new Effects(layer, 1);
    effects.fireworks(8);
    effects.petals(moon, 30, 1.4);
  }

  protected draw(props: BobingProps) {
    const messages = this.messages().results;
    const left = unclaimed(props);
    return html`
      <div class="stack">
        ${this.#own(props)} ${this.#champion(props)} ${pictureButton(props, () => poster(props))}
        <section class="card stack" aria-labelledby="home">
          <header class="row">
            <h3 id="home">${messages.takingHome}</h3>
            ${this.#sharing(props)}
          </header>
          ${winnings(props, messages.nothing)}
          ${total(left) > 0 ? [html`<h3>${messages.unclaimed}</h3>`, chips(props, left)] : undefined}
          ${this.#shareOut(props)}
        </section>
        ${props.realDice ? html`<p class="hint typed">${messages.typedIn}</p>` : undefined}
      </div>
    `;
  }

  #own(props: BobingProps) {
    const messages = this.messages().results;
    const own = ownStandings(props);
    if (own.length === 0) return undefined;
    return html`
      <section class="card own" aria-labelledby="own">
        <h3 id="own">${messages.yours}</h3>
        ${winnings(props, messages.nothing, own)}
      </section>
    `;
  }

  #shareOut({ canCall, bigScreen, step, request }: BobingProps) {
    const messages = this.messages().results;
    if (!canCall || bigScreen || !bobing.next(step.state, { type: 'share' })) return undefined;
    return html`<dicebowl-bobing-confirm
      label=${messages.share}
      question=${messages.confirmShare}
      answer=${messages.yesShare}
      @confirm=${() => request.call('share')}
    ></dicebowl-bobing-confirm>`;
  }

  #champion(props: BobingProps) {
    const [claim] = props.step.state.claims;
    const names = this.names();
    return html`
      <div class="champion">
        <div class="moon">${moonArt()}${claim && mooncake(names.hanzi.tiers.zhuangyuan[0])}</div>
        <div class="naming">
          <h2>${headline(props)}</h2>
          ${
            claim &&
            html`
              <p class="rank">${resultName(judge(claim.dice, props.rules.rules), names)}</p>
              <p class="faces">${claim.dice.map((die) => face(die))}</p>
            `
          }
        </div>
        <div class="effects" aria-hidden="true"></div>
      </div>
    `;
  }

  #sharing(props: BobingProps) {
    const messages = this.messages().results;
    const copy = async (event: Event & { currentTarget: HTMLElement }) => {
      this.copied = await copyText(resultsText(props), event.currentTarget);
    };
    const save = () =>
      download(`${fileName(props.header)}.csv`, resultsCsv(props), 'text/csv;charset=utf-8');
    const told = this.copied ? messages.copied : messages.copyFailed;
    return html`
      <div class="row">
        <button class="button" @click=${copy}>${copyIcon()}${messages.copy}</button>
        <button class="button" @click=${save}>${downloadIcon()}${messages.csv}</button>
      </div>
      <p class="hint" role="status">${this.copied === undefined ? undefined : told}</p>
      ${
        this.copied === false
          ? html`<textarea
              readonly
              rows="6"
              aria-label=${messages.title}
              .value=${resultsText(props)}
            ></textarea>`
          : undefined
      }
    `;
  }
}

define('dicebowl-bobing-results', BobingResults);
