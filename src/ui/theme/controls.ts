import { css } from 'lit';

/** What every shadow root needs: the reset, buttons, icons, avatars, cards and notices. */
export const controls = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 0.18em solid var(--db-focus);
    outline-offset: 0.12em;
  }
  h1,
  h2,
  h3,
  p {
    margin: 0;
  }
  h1,
  h2 {
    font-family: var(--db-serif);
    line-height: 1.2;
  }
  h3 {
    font-size: 1em;
  }
  a {
    color: var(--db-gold-text);
  }

  button {
    font: inherit;
    color: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  .button,
  .icon-button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: calc(0.45 * var(--db-em));
    max-width: 100%;
    min-height: calc(2.75 * var(--db-em));
    padding: 0.3em calc(1.1 * var(--db-em));
    border: 1px solid var(--db-edge);
    border-radius: calc(1.4 * var(--db-em));
    background: var(--db-wash);
    color: inherit;
    font-weight: 600;
    line-height: 1.15;
    text-decoration: none;
    user-select: none;
    transition: transform 0.12s;
  }
  .icon-button {
    flex: none;
    position: relative;
    width: 2.75em;
    max-width: none;
    padding: 0;
    outline-offset: -0.2em;
    font-size: var(--db-em);
  }
  .icon-button,
  .quiet {
    border-color: transparent;
    background: none;
  }
  .primary {
    border-color: #f2c35e99;
    background: linear-gradient(#ffffff14, #00000024), var(--db-accent);
    color: var(--db-on-accent);
    box-shadow: var(--db-shadow);
  }
  .gold {
    border-color: #b98a2c;
    background: linear-gradient(#ffffff55, #fff0), var(--db-gold);
    color: var(--db-on-gold);
  }
  .danger {
    color: var(--db-red-text);
  }
  @media (hover: hover) {
    :is(.button, .icon-button):hover {
      box-shadow: inset 0 0 0 9em var(--db-wash);
    }
  }
  :is(.button, .icon-button):active {
    transform: scale(0.97);
  }
  :is(.button, .icon-button):is(:disabled, [aria-disabled='true']) {
    border-color: var(--db-line);
    background: var(--db-wash);
    color: var(--db-muted);
    box-shadow: none;
    transform: none;
    cursor: default;
  }

  .icon {
    flex: none;
    width: calc(1.35 * var(--db-em));
    height: calc(1.35 * var(--db-em));
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: middle;
  }
  .avatar {
    display: inline-grid;
    place-items: center;
    flex: none;
    width: 2em;
    height: 2em;
    overflow: hidden;
    border-radius: 50%;
    background: var(--seat);
    color: var(--db-on-seat);
    font-size: var(--db-em);
    font-weight: 700;
    line-height: 1;
  }
  .avatar .pair {
    font-size: 0.8em;
    white-space: nowrap;
  }

  .card {
    padding: var(--db-em);
    border: 1px solid var(--db-line);
    border-radius: calc(1.1 * var(--db-em));
    background: var(--db-surface);
    box-shadow: var(--db-shadow);
  }
  .notice {
    display: flex;
    align-items: center;
    gap: calc(0.6 * var(--db-em));
    padding: calc(0.45 * var(--db-em)) calc(0.8 * var(--db-em));
    border: 1px solid var(--db-gold-text);
    border-radius: 0.8em;
    background: var(--db-surface);
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
  .notice.bad {
    border-color: var(--db-red-text);
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(0.9 * var(--db-em));
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: calc(0.6 * var(--db-em));
  }
  .hint {
    color: var(--db-muted);
    font-size: 0.875em;
    font-weight: 400;
  }
  /* A name. It takes two lines if it must, and with large text as many as it needs. */
  .clip,
  .excerpt {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    min-width: 0;
    overflow: hidden;
  }
  /* The start of a text that can be read in full elsewhere. */
  .excerpt {
    -webkit-line-clamp: 3;
  }
  @container (max-width: 17em) {
    .clip {
      -webkit-line-clamp: none;
    }
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    contain: strict;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation-duration: 0s !important;
      transition-duration: 0s !important;
    }
  }
`;
