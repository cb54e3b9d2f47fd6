import { css } from 'lit';

/** The layer in which `Effects` draws. Fireworks go behind all else in its stacking context. */
export const effectStyles = css`
  .effects {
    position: absolute;
    inset: 0;
    overflow: clip;
    overflow-clip-margin: 3em;
    pointer-events: none;
  }
  .effects > * {
    position: absolute;
    top: 0;
    left: 0;
    opacity: 0;
  }
`;
