import { css } from 'lit';

/**
 * The palette, and the box in which a public element draws. `--dicebowl-*` is the page's to set;
 * `--db-*` is ours, and reaches every inner element by inheritance.
 */
export const theme = css`
  :host {
    display: block;
    width: 100%;
    height: clamp(360px, 100vh, 680px);
  }
  :host([hidden]) {
    display: none;
  }

  /* A container has no width of its own. These columns give one where the page asks for it. */
  .bounds {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(160px, 640px) minmax(0, 1fr);
    width: 100%;
    height: 100%;
    font-size: medium;
  }

  .root {
    all: initial;
    display: grid;
    grid-column: 1 / -1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    container-type: size;
    /* For a page whose own rules leave the host without a height. */
    contain-intrinsic-height: 640px;
    min-height: 256px;
    overflow: hidden;
    isolation: isolate;
    direction: ltr;
    visibility: inherit;
    border-radius: var(--dicebowl-radius, 0);
    font-family: var(--dicebowl-font, system-ui, sans-serif);
    line-height: 1.4;
    overflow-wrap: break-word;
    text-autospace: normal;
    text-size-adjust: inherit;
    scrollbar-color: var(--db-edge) #0000;
    color: var(--db-text);
    background: var(--dicebowl-background, var(--db-page-sky, var(--db-sky)));
    color-scheme: only light;
    -webkit-tap-highlight-color: transparent;

    /*
     * Only the page knows what can be read on its surface, so its text colour replaces all of ours.
     * A --db-page-* value holds only where the page has set every colour that it names.
     */
    --db-page-sky: linear-gradient(var(--dicebowl-text) 0, #0000 0) var(--dicebowl-surface);
    --db-sky: linear-gradient(#f7d9b5, #fbeed8 45%, #fdf6e8);
    --db-surface: var(--dicebowl-surface, #fffaf0);
    --db-text: var(--dicebowl-text, #33201a);
    --db-muted: var(--dicebowl-text, #6b5042);
    --db-gold-text: var(--dicebowl-text, #7d4e00);
    --db-red-text: var(--dicebowl-text, #ad1f1c);
    --db-good: var(--dicebowl-text, #1b6a45);
    --db-focus: var(--dicebowl-text, #1f3f9e);
    --db-wash: var(--db-page-wash, #7a3d1412);
    --db-line: var(--db-page-line, #7a3d1430);
    --db-edge: var(--db-page-edge, #96745f);
    --db-accent: var(--dicebowl-accent, #c22b26);
    --db-on-accent: var(--dicebowl-accent-text, #fffaf0);
    --db-gold: #f2c35e;
    --db-on-gold: #33200a;
    --db-shadow: 0 0.3em 1.2em #6b341424;
    --db-seat-tone: 65% 29%;
    --db-on-seat: #fff;
    --db-serif: 'Iowan Old Style', Palatino, Georgia, 'Songti SC', serif;
    --db-night: 0;

    /* An em that stops growing where large text crowds a phone: for spacing, icons and artwork. */
    --db-em: min(1em, max(16px, 4.5vmin));
  }

  /* Text that the browser has made larger still stays as it is. */
  .root.large {
    font-size: max(1em, 24px);
  }

  .root.dark {
    color-scheme: only dark;
    --db-sky: linear-gradient(#0a1130, #141c48 55%, #291f4d);
    --db-surface: var(--dicebowl-surface, #1b2453);
    --db-text: var(--dicebowl-text, #f9f1e0);
    --db-muted: var(--dicebowl-text, #b9bfdd);
    --db-gold-text: var(--dicebowl-text, #f5cd74);
    --db-red-text: var(--dicebowl-text, #ff9c8f);
    --db-good: var(--dicebowl-text, #7fdcae);
    --db-focus: var(--dicebowl-text, #ffe29a);
    --db-wash: var(--db-page-wash, #ffffff12);
    --db-line: var(--db-page-line, #ffffff26);
    --db-edge: var(--db-page-edge, #8089b8);
    --db-accent: var(--dicebowl-accent, #cf332c);
    --db-shadow: 0 0.3em 1.4em #02041666;
    --db-seat-tone: 78% 74%;
    --db-on-seat: #10163a;
    --db-night: 1;
  }

  @supports (color: color-mix(in srgb, red, red)) {
    .root {
      --db-page-wash: color-mix(in srgb, var(--dicebowl-text) 6%, #0000);
      --db-page-line: color-mix(in srgb, var(--dicebowl-text) 18%, #0000);
      --db-page-edge: color-mix(in srgb, var(--dicebowl-text) 60%, #0000);
    }
  }

  /* Everything inside is sized in em, so it all grows with this on a large screen. */
  .scale {
    display: flex;
    flex-direction: column;
    font-size: max(1em, min(1.35cqw, 2.25cqh));
  }
  .scale > :last-child {
    flex: 1;
    min-height: 0;
  }
  .fault {
    margin: 0.4em 0.4em 0;
  }
`;

/** Neighbours at the table are far apart on the colour wheel. */
const SEAT_HUES = [6, 205, 42, 150, 280, 24, 180, 325, 85, 235, 58, 302];

/** A seat's colour, for a fill under `--db-on-seat` text. Always show its name or avatar too. */
export const seatColour = (seat: number): string =>
  `hsl(${SEAT_HUES[seat % SEAT_HUES.length] ?? 0} var(--db-seat-tone))`;
