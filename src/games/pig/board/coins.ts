import { css, html, type TemplateResult } from 'lit';
import { styled } from '../../../ui/styled.js';

/** Spreads the coins evenly, with no pattern that the eye can find. */
const GOLDEN = 0.618;

/** Cash coins that burst from the middle of their positioned parent: a shower, or a spill. */
export const coins = (count: number, kind: 'shower' | 'spilt' = 'shower'): TemplateResult[] =>
  Array.from({ length: count }, (_, n) => {
    const flight = { '--across': (2 * n + 1) / count - 1, '--up': (n * GOLDEN) % 1 };
    return html`<i class="cash ${kind}" ${styled(flight)}></i>`;
  });

export const coinStyles = css`
  .cash {
    --range: 10em;
    position: absolute;
    top: 30%;
    left: 50%;
    width: 1.2em;
    height: 1.2em;
    border-radius: 50%;
    background:
      linear-gradient(#8a5a12 0 0) center / 30% 30% no-repeat,
      #f2c35e;
    box-shadow: inset 0 0 0 0.1em #c8912a;
    opacity: 0;
    pointer-events: none;
    animation: burst calc(var(--tempo) * 1700ms) calc(var(--tempo) * var(--up) * 400ms);
  }
  .spilt {
    --range: 4em;
    top: 45%;
    left: 72%;
    animation: burst calc(var(--tempo) * 1000ms);
  }
  @keyframes burst {
    0% {
      opacity: 1;
      animation-timing-function: ease-out;
    }
    35% {
      transform: translate(
          calc(var(--across) * var(--range) * 0.65),
          calc((var(--up) + 0.3) * var(--range) * -0.6)
        )
        rotate3d(1, 1, 0, 1turn);
      animation-timing-function: ease-in;
    }
    85% {
      opacity: 1;
    }
    100% {
      transform: translate(calc(var(--across) * var(--range)), 7em) rotate3d(1, 1, 0, 3turn);
    }
  }
`;
