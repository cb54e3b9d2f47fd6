import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { PigState } from '../../rules/machine.js';
import { define } from '../../../../ui/define.js';
import { Lazy } from '../../../../ui/lazy.js';
import { styled } from '../../../../ui/styled.js';
import { controls } from '../../../../ui/theme/controls.js';
import { BoardPart } from '../../../../table/board/part.js';
import { withVerdict } from '../../../../table/board/props.js';
import { Throws } from '../../../../table/board/throws.js';
import { coinStyles } from '../coins.js';
import '../log/log.js';
import { OddsController } from '../odds.js';
import { COACH, type PigProps } from '../props.js';
import { solvingNote } from '../solving.js';
import { pigMessages } from '../../messages/index.js';
import { arenaStyles } from './arena-styles.js';
import { arena } from './arena.js';
import { styles } from './styles.js';
import { trackStyles } from './track-styles.js';
import { tracks } from './tracks.js';

const PLAIN = { tumble: 350, settle: 400 };
export const throws = new Throws<PigState>(PLAIN, () => import('./recorded.js'));

/** Pig's table: the tracks, the die and the pool, the coach and the running log. */
export class PigStage extends BoardPart<PigProps> {
  static override styles = [controls, trackStyles, arenaStyles, coinStyles, styles];

  /** Whether the page's own strategy plays the computer seats. */
  @property({ type: Boolean }) custom = false;

  readonly #messages = this.translator(pigMessages);
  readonly #odds = new OddsController(this);
  readonly #coach = new Lazy(this, () => import('../coach/coach.js'));

  protected draw(props: PigProps) {
    const messages = this.#messages();
    const { round, rounds, goal } = props.step.state;
    const seats = props.players.length;
    const look = {
      '--tempo': props.tempo,
      '--seats': seats,
      '--dicebowl-die-settle': `${PLAIN.settle * props.tempo}ms`,
    };
    return html`
      <div class="stage ${seats > 3 ? 'crowded' : ''}" ${styled(look)}>
        <p class="round"><b>${messages.round(round, rounds)}</b> ${messages.goal(goal)}</p>
        ${this.tracks(props)} ${arena(withVerdict(props))}
        <div class="aid">${this.#aid(props)}</div>
        <dicebowl-pig-log .props=${props}></dicebowl-pig-log>
      </div>
    `;
  }

  protected tracks(props: PigProps) {
    return tracks(props, this.custom);
  }

  protected override updated(): void {
    const set = this.renderRoot.querySelector<HTMLElement>('.set');
    if (set && this.props) throws.follow(this, set, withVerdict(this.props));
  }

  /** Asks for the odds as soon as anyone will need them, so they are there by the second turn. */
  #aid(props: PigProps) {
    const coached = props.aids.includes(COACH) && props.players.length === 2;
    const playsOptimal =
      props.hasControls && !this.custom && props.players.some(({ level }) => level === 'optimal');
    if (!coached && !playsOptimal) return nothing;
    const odds = this.#odds.for(props.rules.goal);
    if (!odds) return solvingNote(props);
    if (!coached) return nothing;
    return this.#coach.render(
      props.language,
      () => html`<dicebowl-pig-coach .props=${props} .odds=${odds}></dicebowl-pig-coach>`,
    );
  }
}

define('dicebowl-pig-stage', PigStage);
