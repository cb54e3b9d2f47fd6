import { css, html } from 'lit';
import { property, state } from 'lit/decorators.js';
import { refusalOf, type Refusal } from '../../../../match/intents.js';
import type { Organiser } from '../../logic/organiser.js';
import type { PartySetup } from '../../logic/plan.js';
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
  fixed: Partial<PartySetup>;
  storageFault: StorageFault | undefined;
  /** Whether the organiser's link had lost its end, and with it the set-up. */
  linkCut: boolean;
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
    .bad-text {
      color: var(--db-red-text);
      font-weight: 600;
    }
  `,
];

export const button = (label: unknown, run: (event: Event) => unknown, kind = '') =>
  html`<button class="button ${kind}" @click=${run}>${label}</button>`;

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

  protected refused() {
    return warning(this.refusal && baseMessages.in(this.language).refusals[this.refusal]);
  }
}
