import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { copyText } from '../copy.js';
import { define } from '../define.js';
import { focused } from '../focus.js';
import { Localized } from '../localized.js';
import '../sheet/sheet.js';
import { controls } from '../theme/controls.js';
import { copyIcon, downloadIcon, shareIcon } from '../theme/icons.js';
import { fileMessages } from '../messages/index.js';

interface Picture {
  title: string;
  canvas: HTMLCanvasElement;
  inApp: boolean;
}

interface Offer {
  file: File;
  text: string;
  /** Downloads it in the usual way. */
  save: () => void;
  /** Where the file is a picture, which `text` then describes. */
  picture?: Picture;
}

const styles = css`
  :host {
    display: contents;
  }
  canvas,
  img {
    display: block;
    max-width: 100%;
    max-height: 55vh;
    margin: auto;
    border-radius: 0.6em;
  }
  textarea {
    font: inherit;
  }
`;

/** The ways to take a file out of a browser that may not download it. */
class FileSheet extends Localized {
  static override styles = [controls, styles];

  @property({ attribute: false }) offer?: Offer;
  @state() private outcome?: 'copied' | 'notCopied' | 'notShared' | 'pictureNotShared';

  readonly #messages = this.translator(fileMessages);

  protected override render() {
    if (!this.offer) return undefined;
    const { file, text, save, picture } = this.offer;
    const messages = this.#messages();
    const shared = { files: [file] };
    const share = () =>
      navigator.share(shared).catch(({ name }: Error) => {
        if (name !== 'AbortError') this.outcome = picture ? 'pictureNotShared' : 'notShared';
      });
    const copy = async (event: Event & { currentTarget: HTMLElement }) => {
      this.outcome = (await copyText(text, event.currentTarget)) ? 'copied' : 'notCopied';
    };
    return html`
      <dicebowl-sheet .heading=${picture?.title ?? messages.title} @close=${() => this.remove()}>
        <div class="stack">
          ${picture ? this.#preview(picture, text) : html`<p>${messages.why}</p>`}
          ${navigator.canShare?.(shared) ? html`<button class="button" @click=${share}>${shareIcon()}${picture?.title ?? messages.share}</button>` : undefined}
          ${picture ? undefined : html`<button class="button" @click=${copy}>${copyIcon()}${messages.copy}</button>`}
          <button class="button" @click=${save}>
            ${downloadIcon()}${picture ? messages.downloadPicture : messages.download}
          </button>
          <p class="hint" role="status">${this.outcome && messages[this.outcome]}</p>
          ${this.outcome === 'notCopied' ? html`<textarea readonly rows="5" aria-label=${file.name} .value=${text}></textarea>` : undefined}
        </div>
      </dicebowl-sheet>
    `;
  }

  /** An app's own browser keeps only an `<img>`, by a long press. A page's policy may allow only a canvas. */
  #preview({ canvas, inApp }: Picture, text: string) {
    if (!inApp) return html`<div role="img" aria-label=${text}>${canvas}</div>`;
    return html`<img src=${canvas.toDataURL()} alt=${text} />
      <p>${this.#messages().pressPicture}</p>`;
  }
}

define('dicebowl-file-sheet', FileSheet);

/** Opens beside the focus, which the tap has left in a part of ours, and so has its theme. */
export function offerFile(offer: Offer, beside = focused()): void {
  const root = beside?.getRootNode();
  if (!(root instanceof ShadowRoot && root.host instanceof Localized)) return offer.save();
  // A second tap finds the first one's sheet.
  if (root.querySelector('dicebowl-file-sheet')) return;
  root.append(Object.assign(document.createElement('dicebowl-file-sheet'), { offer }));
}
