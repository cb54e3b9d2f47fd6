import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { define } from '../../../../ui/define.js';
import { endings } from '../durations.js';
import { seatingOf, type BobingProps } from '../narration.js';
import { BobingSheet } from './sheet.js';

const styles = css`
  .notice {
    flex-direction: column;
    align-items: stretch;
    gap: 0.3em;
    padding-inline: 0.4em;
    box-shadow: var(--db-shadow);
    text-align: center;
    overflow-wrap: normal;
  }
  .row {
    align-items: stretch;
    gap: 0.3em;
  }
  .button {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0;
    padding-inline: 0.15em;
    border-radius: 0.8em;
    font-size: 0.95em;
  }
  small {
    font-size: 0.875em;
    font-weight: 400;
  }
`;

/** The matches in which the reader chose to play on. It outlives the offer, which a pause takes down. */
const playedOn = new Set<string>();

/** Once the small prizes have gone, asks whoever has the controls how the game should end. */
export class BobingOffer extends BobingSheet {
  static override styles = [BobingSheet.styles, styles];

  @state() private confirming?: 'quick' | 'laps';

  protected draw(props: BobingProps) {
    const { header, step, request } = props;
    const times = endings(step.state, seatingOf(props));
    const fewLeft = (step.state.limit?.laps ?? Infinity) <= times.laps;
    if (playedOn.has(header.id) || fewLeft) return undefined;
    const { offer, options, cancel } = this.messages();
    const ask = (ending?: 'quick' | 'laps') => () => this.#ask(ending);
    const answer = (act: () => unknown) => () => {
      act();
      this.confirming = undefined;
      this.requestUpdate();
      this.dispatchEvent(new Event('done', { bubbles: true }));
    };
    const yes = (label: string, act: () => void) => [
      this.#button(cancel, ask()),
      html`<button class="button gold" @click=${answer(act)}>${label}</button>`,
    ];
    if (this.confirming === 'quick')
      return notice(
        options.confirmQuick,
        yes(options.yesQuick, () => request.call('quick')),
      );
    if (this.confirming === 'laps') {
      const end = () => request.call('end', times.laps);
      return notice(options.confirmEnd(times.laps), yes(options.yesEnd, end));
    }
    const playOn = answer(() => playedOn.add(header.id));
    return notice(offer.smallGone, [
      props.realDice ? undefined : this.#button(this.names().quick, ask('quick'), times.quick),
      this.#button(offer.lastLaps(times.laps), ask('laps'), times.lastLaps),
      this.#button(offer.playOn, playOn, times.playOn),
    ]);
  }

  #button(label: string, onClick: () => void, seconds?: number) {
    return html`<button class="button" @click=${onClick}>
      ${label}
      ${seconds === undefined ? undefined : html`<small>${this.messages().about(seconds)}</small>`}
    </button>`;
  }

  #ask(ending: 'quick' | 'laps' | undefined): void {
    this.confirming = ending;
    void this.updateComplete.then(() => this.renderRoot.querySelector('button')?.focus());
  }
}

const notice = (question: string, buttons: unknown) => html`
  <div class="notice" role="group" aria-labelledby="question">
    <p id="question" role="status">${question}</p>
    <div class="row">${buttons}</div>
  </div>
`;

define('dicebowl-bobing-offer', BobingOffer);
