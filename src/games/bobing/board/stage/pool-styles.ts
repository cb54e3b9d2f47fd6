import { css } from 'lit';

export const poolStyles = css`
  .holder,
  .tray {
    position: relative;
    display: grid;
    width: min(100% - 1em, 30em);
    margin: 0 auto;
    border: 1px solid var(--db-line);
    background: var(--db-surface);
  }
  .mooncake {
    display: block;
    font-family: var(--db-serif);
  }
  .prize {
    max-width: 100%;
    font-weight: 600;
  }

  .holder {
    grid-area: holder;
    grid-template-columns: 2.7em minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5em;
    min-height: 2.75em;
    margin-top: 0.2em;
    padding: 0 0.6em 0 0.4em;
    border-radius: 0.9em;
  }
  .holder.held {
    border-color: #d9a441;
  }
  .holder:has(+ .tray) {
    border-radius: 0.9em 0.9em 0 0;
  }
  .title,
  .to-beat {
    display: grid;
    min-width: 0;
  }
  .title strong {
    font-size: 0.875em;
    line-height: 1.05;
  }
  .title .prize {
    color: var(--db-gold-text);
  }
  .held .prize,
  .to-beat {
    font-size: 0.75em;
  }
  .to-beat {
    max-width: 11em;
    gap: 0.15em;
    color: var(--db-muted);
    text-align: end;
    text-wrap: balance;
    word-break: keep-all;
    overflow-wrap: anywhere;
  }
  .faces {
    display: flex;
    gap: 0.25em;
  }

  .tray {
    grid-area: tray;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    padding: 0.2em 0.2em 0.25em;
    border-top: 0;
    border-radius: 0 0 0.9em 0.9em;
    list-style: none;
  }
  .tray li {
    display: grid;
    grid-template: 'cake' 'prize' 'needs' / minmax(0, 1fr);
    place-items: center;
    font-size: 0.75em;
    line-height: 1.15;
  }
  .tray .cake {
    grid-area: cake;
    width: 3em;
    scale: var(--size);
  }
  .needs,
  .gone .count {
    grid-area: needs;
    color: var(--db-muted);
    text-align: center;
  }
  /* The count is a badge on the prize. Its words are for a screen reader. */
  li:not(.gone) .count {
    z-index: 1;
    grid-area: cake;
    place-self: end center;
    min-width: 1.5em;
    padding: 0.1em 0.25em;
    border: 1px solid var(--db-edge);
    border-radius: 1em;
    background: var(--db-surface);
    font-weight: 700;
    text-align: center;
    translate: 1.3em;
  }
  li:not(.gone) .count::before {
    content: attr(data-left);
  }
  li:not(.gone) .count span {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .gone .cake {
    filter: grayscale(1);
    opacity: 0.3;
  }

  /* In a low box the bowl needs the height more than the tray does. */
  @container (max-height: 19em) and (max-width: 32em) {
    .tray .cake {
      width: 2.2em;
    }
    .tray .prize {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }

  @container (min-aspect-ratio: 8 / 5) and (min-width: 32em) {
    .stage .holder,
    .stage .tray {
      align-self: center;
      width: calc(100% - 0.5em - 1cqw);
      height: auto;
      margin: 0 auto;
      border-radius: 1.1em;
      box-shadow: var(--db-shadow);
    }
    .holder {
      grid-template-columns: minmax(0, 1fr);
      justify-items: center;
      padding: 0.9em 0.4em;
      text-align: center;
    }
    .holder .cake {
      width: 72%;
    }
    .title .prize {
      font-size: 0.875em;
    }
    .title strong {
      font-size: min(1.1em, var(--wing) * 0.1);
    }
    .to-beat {
      max-width: none;
      gap: 0.35em;
      font-size: clamp(0.75em, 1.1cqw, 1em);
      text-align: center;
    }
    .faces {
      display: grid;
      grid-template-columns: repeat(3, auto);
      justify-content: center;
      font-size: calc(var(--wing) * 0.11);
    }
    .tray {
      grid-auto-flow: row;
      gap: 1.4cqh;
      padding: 0.6em 0.4em;
      border-top: 1px solid var(--db-line);
    }
    .tray li {
      grid-template: 'cake prize' 'cake needs' / auto minmax(0, 1fr);
      place-items: start;
      column-gap: 0.3em;
      font-size: clamp(0.8em, 1.3cqw, 1em);
    }
    .tray li:not(.gone) .count {
      justify-self: end;
      translate: none;
    }
    .tray .needs {
      text-align: start;
    }
    .tray .prize {
      align-self: end;
    }
    .tray .cake {
      width: clamp(2.7em, 5cqw, 4em);
    }
  }
`;
