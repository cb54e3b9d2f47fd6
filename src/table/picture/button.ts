import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { define } from '../../ui/define.js';
import { controls } from '../../ui/theme/controls.js';
import { shareIcon } from '../../ui/theme/icons.js';
import { BoardPart } from '../board/part.js';
import type { BoardProps } from '../board/props.js';
import type { Poster } from './draw.js';
import { pictureMessages } from '../messages/index.js';

const styles = css`
  :host {
    display: grid;
    gap: 0.5em;
  }
`;

/** Offers the results as a picture for a group chat. What draws it is fetched at the tap. */
class PictureButton extends BoardPart<BoardProps> {
  static override styles = [controls, styles];

  @property({ attribute: false }) poster?: () => Poster;
  @state() private failed = false;

  readonly #messages = this.translator(pictureMessages);

  protected draw(props: BoardProps) {
    const messages = this.#messages();
    const onClick = async ({ currentTarget }: Event & { currentTarget: Element }) => {
      try {
        const { sharePicture } = await import('./share.js');
        if (this.poster) await sharePicture(this.poster(), props, messages.share, currentTarget);
        this.failed = false;
      } catch {
        this.failed = true;
      }
    };
    return html`
      <button class="button" @click=${onClick}>${shareIcon()}${messages.share}</button>
      ${this.failed ? html`<p class="notice bad" role="alert">${messages.failed}</p>` : undefined}
    `;
  }
}

define('dicebowl-picture-button', PictureButton);

export const pictureButton = (props: BoardProps, poster: () => Poster) =>
  html`<dicebowl-picture-button .props=${props} .poster=${poster}></dicebowl-picture-button>`;
