import { html, type TemplateResult } from 'lit';
import type { RoundReview, Slip } from '../../rules/review.js';
import { styled } from '../../../../ui/styled.js';
import { seatColour } from '../../../../ui/theme/tokens.js';
import { spread } from './spread.js';

/** In percent of the plot's width: on the narrowest phone, a little more than a number takes. */
const NUMBER_GAP = 11;

/**
 * One round's chances as a line, the first seat's colour below it and the second's above. Each of
 * `marked` that fell in this round has its number over the plot, pinned to its place on the line.
 */
export function chart(
  { chances, slips }: RoundReview,
  marked: readonly Slip[],
  label: string,
): TemplateResult {
  const x = (index: number) => (100 * index) / Math.max(1, chances.length - 1);
  const y = (index: number) => 100 * (1 - (chances[index] ?? 0));
  const line = chances.map((_, index) => `${x(index).toFixed(2)},${y(index).toFixed(2)}`).join(' ');
  const pinned = slips.filter((slip) => marked.includes(slip));
  const heads = spread(
    pinned.map(({ index }) => x(index)),
    NUMBER_GAP,
  );
  const pins = pinned.map(({ index }, pin) => `M${heads[pin]} -14L${x(index)} 0V${y(index)}`);
  const points = pinned.map(({ index }) => `M${x(index)} ${y(index)}h0`);
  const number = (slip: Slip, pin: number) =>
    html`<b class="dot" ${styled({ left: `${heads[pin]}%` })}>${marked.indexOf(slip) + 1}</b>`;
  return html`
    <div
      class="chart ${pinned.length > 0 ? 'pinned' : ''}"
      role="img"
      aria-label=${label}
      ${styled({ '--first': seatColour(0), '--second': seatColour(1) })}
    >
      <span class="axis"><span>100%</span><span>50%</span><span>0%</span></span>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon class="first" points="0,100 ${line} 100,100" />
          <polygon class="second" points="0,0 ${line} 100,0" />
          <path class="even" d="M0 50h100" />
          <polyline points=${line} />
          <path class="pins" d=${pins.join('')} />
          <path class="points" d=${points.join('')} />
        </svg>
        ${pinned.map(number)}
      </div>
    </div>
  `;
}
