import { css } from 'lit';

export const headerStyles = css`
  .header {
    grid-area: header;
    z-index: 2;
    display: flex;
    align-items: center;
    padding: 0.1em 0.25em;
  }
  .title {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.6em;
    min-width: 0;
    padding-left: 0.5em;
  }
  h2 {
    color: var(--db-gold-text);
    font-size: 1.25em;
    letter-spacing: 0.02em;
  }
  .unsaved {
    color: var(--db-red-text);
    font-size: 0.75em;
    font-weight: 600;
  }
  @container (max-width: 26em) {
    .crowded .sound {
      display: none;
    }
    .crowded .title {
      padding-left: 0;
    }
    .crowded h2 {
      font-size: 1em;
    }
  }
  @container (max-width: 21.5em) {
    .crowded h2 {
      opacity: 0;
    }
  }
`;
