import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { refusalOf, type Refusal } from '../../../../match/intents.js';
import type { Organiser } from '../../logic/organiser.js';
import type { Decision } from '../../logic/decisions.js';
import type { Setup } from '../../logic/setup.js';
import '../../../../games/bobing/board/sheets/confirm.js';
import { describe } from './decision.js';
import type { StorageFault } from '../../../../storage/cell.js';
import { baseMessages } from '../../../../ui/messages/index.js';
import type { PartyLinks } from '../links.js';
import { partStyles, PartyPart, warning } from '../part.js';
import { deskMessages } from '../../messages/index.js';

/** What the organiser's screens are given, anew at each change. */
export interface DeskProps {
  organiser: Organiser;
  secret: string;
  links: PartyLinks;
  /** What the embedding page has decided. */
  fixed: Partial<Setup>;
  storageFault: StorageFault | undefined;
  /** Whether the organiser's link had lost its end, and with it the set-up. */
  linkCut: boolean;
  /** Whether the party came by the organiser's link, so that a table may have played unseen. */
  linked: boolean;
  /** Deletes the party from this device. */
  remove: () => void;
  /** Takes the party back from another page. */
  reopen: () => void;
}

export const deskStyles = [
  partStyles,
  css`
    :host {
      display: block;
    }
    p {
      overflow-wrap: anywhere;
    }
    .card > h2 {
      font-size: max(1em, 1.2 * var(--db-em));
    }
    .columns {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr));
      align-items: start;
      gap: calc(0.9 * var(--db-em));
    }
    .decision {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.2em 0.5em;
      text-align: start;
    }
    .decision > p {
      flex: 1 1 7em;
      min-width: 0;
    }
    .decision + .decision.notice {
      margin-top: 0.4em;
    }
    .question {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
    }
    input[type='file'] {
      max-width: 100%;
    }
    .bad-text {
      color: var(--db-red-text);
      font-weight: 600;
    }
  `,
];

/** A button that asks first. */
export const confirm = (label: string, question: string, answer: string, run: () => unknown) =>
  html`<dicebowl-bobing-confirm
    label=${label}
    question=${question}
    answer=${answer}
    @confirm=${run}
  ></dicebowl-bobing-confirm>`;

export function fileField(label: string, take: (file: File) => Promise<void>) {
  const choose = async ({ target }: Event & { target: HTMLInputElement }) => {
    const [file] = target.files ?? [];
    if (file) await take(file);
    // So that the same file can be chosen again.
    target.value = '';
  };
  return html`<label class="field">
    ${label}
    <input type="file" accept=".json,application/json" @change=${choose} />
  </label>`;
}

/** An element that draws some of the organiser's page. */
export abstract class DeskPart extends PartyPart {
  @property({ attribute: false }) party?: DeskProps;
  @state() private refusal?: Refusal;

  protected readonly deskMessages = this.translator(deskMessages);

  protected abstract draw(party: DeskProps): unknown;

  protected override render() {
    return this.party && this.draw(this.party);
  }

  /** Answers whether it was done. `refused` says why not. */
  protected attempt(action: () => void): boolean {
    try {
      action();
      this.refusal = undefined;
    } catch (error) {
      this.refusal = refusalOf(error);
    }
    return !this.refusal;
  }

  protected undoButton(organiser: Organiser, decision: Decision) {
    const messages = this.deskMessages().history;
    if (!organiser.canUndo(decision)) return undefined;
    return html`<button
      class="button"
      data-means=${decision.at}
      aria-label=${messages.undoOf(describe(decision, this.language))}
      @click=${() => this.attempt(() => organiser.undo(decision))}
    >
      ${messages.undo}
    </button>`;
  }

  protected refused() {
    return warning(this.refusal && baseMessages.in(this.language).refusals[this.refusal]);
  }
}
