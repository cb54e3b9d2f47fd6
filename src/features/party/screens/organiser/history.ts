import { css, html } from 'lit';
import { state } from 'lit/decorators.js';
import { clock } from '../../../../ui/clock.js';
import { define } from '../../../../ui/define.js';
import { download, fileName } from '../../../../ui/download.js';
import { downloadIcon } from '../../../../ui/theme/icons.js';
import { MAX_COPY_BYTES, readCopyFile, writeCopyFile, type CopyFault } from '../../logic/backup.js';
import { undoTimes } from '../../logic/decisions.js';
import { button, warning } from '../part.js';
import { describe } from './decision.js';
import { confirm, DeskPart, deskStyles, fileField, type DeskProps } from './part.js';

const styles = css`
  li {
    padding-block: 0.35em;
    border-top: 1px solid var(--db-line);
  }
  time {
    margin-inline-end: 0.4em;
  }
`;

export function saveCopy({ organiser, secret }: DeskProps): void {
  const name = `${fileName({ game: 'party', startedAt: clock.now() })}.json`;
  download(name, writeCopyFile(secret, organiser.books.copy), 'application/json');
}

/** The organiser's decisions, the latest first, and what can be done with the party as a whole. */
export class PartyHistory extends DeskPart {
  static override styles = [deskStyles, styles];

  /** What came of the last file. */
  @state() private merged?: CopyFault | 'merged';

  protected draw(party: DeskProps) {
    return html`<div class="columns">${this.#decisions(party)}${this.#keeping(party)}</div>`;
  }

  #decisions({ organiser }: DeskProps) {
    const messages = this.deskMessages().history;
    const { decisions } = organiser.books.party;
    const undone = undoTimes(decisions);
    const time = new Intl.DateTimeFormat(this.language, {
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
    });
    const rows = decisions
      .filter(({ type }) => type !== 'undo')
      .reverse()
      .map((decision) => {
        const text = describe(decision, this.language);
        const undoneAt = undone.get(decision.at);
        return html`<li class="decision">
          <p>
            ${undoneAt ? html`<s>${text}</s>` : text}<br />
            <span class="hint">
              <time>${time.format(decision.at)}</time>
              ${undoneAt && html`${messages.undone} <time>${time.format(undoneAt)}</time>`}
            </span>
          </p>
          ${this.undoButton(organiser, decision)}
        </li>`;
      });
    return html`<div class="card stack">
      <h2>${messages.decisions}</h2>
      ${this.refused()}
      ${
        rows.length > 0
          ? html`<ul>
              ${rows}
            </ul>`
          : html`<p class="hint">${messages.none}</p>`
      }
    </div>`;
  }

  #keeping(party: DeskProps) {
    const messages = this.deskMessages().keeping;
    const { organiser, secret } = party;
    const { merged } = this;
    const merge = async (file: File) => {
      this.merged = undefined;
      const tooLarge = file.size > MAX_COPY_BYTES;
      const copy = tooLarge ? 'too-large' : readCopyFile(secret, await file.text());
      if (typeof copy === 'object') organiser.books.merge(copy);
      this.merged = typeof copy === 'object' ? 'merged' : copy;
    };
    return html`<div class="card stack">
      <h2>${messages.heading}</h2>
      <p class="hint">${messages.aboutReset}</p>
      ${confirm(messages.reset, messages.confirmReset, messages.yesReset, () => this.attempt(() => organiser.reset()))}
      <p class="hint">${messages.aboutCopies}</p>
      <div>${button([downloadIcon(), messages.save], () => saveCopy(party))}</div>
      ${fileField(messages.merge, merge)}
      ${merged === 'merged' ? html`<p class="notice" role="status">${messages.merged}</p>` : warning(merged && messages.faults[merged])}
      ${confirm(messages.delete, messages.confirmDelete(this.titleOf(organiser.plan)), messages.yesDelete, party.remove)}
    </div>`;
  }
}

define('dicebowl-party-history', PartyHistory);
