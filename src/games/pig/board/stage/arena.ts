import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { holdingWins, scoreOf } from '../../rules/position.js';
import '../../../../ui/die/die.js';
import { styled } from '../../../../ui/styled.js';
import { rollMeaning } from '../../../../table/board/props.js';
import { piggyBank, type Mood } from '../../../../ui/theme/pig-art.js';
import { coins } from '../coins.js';
import type { PigProps } from '../props.js';
import { pigMessages } from '../../messages/index.js';
import { garland } from './garland.js';

/** From about here on, a roll stands to lose more than it gains. */
const RISKY_POOL = 20;
/** The pool at which the pig has swollen to its full size. */
const FULL_POOL = 32;
/** Shown before the first roll: not a 1, which would look like a bust. */
const RESTING_FACE = 5;

function moodOf({ step, motion }: PigProps): Mood {
  const position = step.state;
  const { last, pool } = position;
  if (step.standing.turn === null) return 'crowned';
  if (holdingWins(position) && motion === 'still') return 'glad';
  if (pool > 0) return pool >= RISKY_POOL ? 'nervous' : 'keen';
  if (motion !== 'still' || last.type === 'round') return 'calm';
  if (last.type === 'bust') return 'sad';
  return last.pool > 0 ? 'glad' : 'calm';
}

/** What flies up, or drops in, when a step is shown. */
function flourish(props: PigProps) {
  const { last } = props.step.state;
  if (!props.fresh || props.tempo === 0 || last.type === 'round') return nothing;
  if (props.step.standing.turn === null) return coins(24);
  if (last.type === 'roll') return html`<b class="coin">+${last.face}</b>`;
  if (last.type === 'bust') return coins(Math.min(12, Math.ceil(last.pool / 2)), 'spilt');
  return last.pool > 0 ? html`<b class="coin banked-coin">${last.pool}</b>` : nothing;
}

/** The big die, and beside it the piggy bank that swells with the pool. */
export function arena(props: PigProps): TemplateResult {
  const messages = pigMessages.in(props.language);
  const { step, motion, dice } = props;
  const { pool, last } = step.state;
  const mood = moodOf(props);
  const fullness = mood === 'crowned' ? 0.8 : Math.min(1, pool / FULL_POOL);
  const [label, points] =
    mood === 'crowned' ? [messages.score, scoreOf(step.state)] : [messages.pool, pool];
  const lost = last.type === 'bust' && last.pool > 0 ? ` −${last.pool}` : '';
  return html`
    <div class="arena">
      <div
        class="set ${mood} ${motion}"
        ?data-fresh=${props.fresh}
        ${styled({ '--fullness': fullness })}
      >
        ${garland}
        <div class="moon"></div>
        <div class="drum"></div>
        <div class="spot">
          <div class="shadow"></div>
          <dicebowl-die
            aria-hidden=${motion === 'still' && dice.length > 0 ? nothing : 'true'}
            .value=${dice[0] ?? RESTING_FACE}
            .rolling=${motion === 'tumbling'}
          ></dicebowl-die>
        </div>
        <div class="bank">
          <div class="body">
            ${piggyBank(mood)}
            <p class="pool ${points > 99 ? 'long' : ''}">${label} <b>${points}</b></p>
          </div>
        </div>
        ${mood === 'sad' ? html`<p class="stamp">${messages.bust}${lost}</p>` : nothing}
        <div class="flourish" aria-hidden="true">${keyed(step.plays, flourish(props))}</div>
        <div class="reach" data-throws data-means=${rollMeaning(props)}></div>
      </div>
    </div>
  `;
}
