import { css } from 'lit';

/** A list of people, as the lobby and the people sheet draw it. */
export const rosterStyles = css`
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .person {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 0 calc(0.7 * var(--db-em));
    min-height: calc(3.1 * var(--db-em));
  }
  .person > .icon-button {
    margin-right: -0.6em;
  }
  .who {
    display: grid;
    flex: 1 1 5.6em;
    min-width: 0;
    padding-block: 0.15em;
    font-weight: 600;
    line-height: 1.25;
  }
  .tags:is(.here, .weak, .away)::before {
    content: '';
    display: inline-block;
    width: 0.6em;
    height: 0.6em;
    margin-right: 0.4em;
    border: 1px solid;
    border-radius: 50%;
  }
  .tags.here::before {
    border-color: var(--db-good);
    background: var(--db-good);
  }
  .tags.weak {
    color: var(--db-gold-text);
  }
  .tags.away {
    color: var(--db-red-text);
  }
  .small {
    font-size: 0.875em;
  }
`;
