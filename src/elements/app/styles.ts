import { css } from 'lit';

export const styles = css`
  .venue {
    position: relative;
    isolation: isolate;
    display: flex;
    flex-direction: column;
  }
  .venue > :not(.icon-button, .notice, .unseen) {
    flex: 1;
    height: auto;
    min-height: 0;
  }
  .venue > .icon-button {
    margin: 0.1em 0.25em;
  }
  .notice {
    margin: 0.5em;
  }
  .loading {
    display: grid;
    place-items: center;
  }
`;
