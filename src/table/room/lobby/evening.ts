import { html } from 'lit';
import { state } from 'lit/decorators.js';
import { MAX_TITLE, tidy } from '../../../common/text.js';
import type { Evening } from '../../../room/evening.js';
import { define } from '../../../ui/define.js';
import { onValue, selectAll } from '../../../ui/input.js';
import { isBadName, nameFault } from '../../../ui/name-field.js';
import { controls } from '../../../ui/theme/controls.js';
import { fields } from '../../../ui/theme/fields.js';
import { RoomPart } from '../part.js';
import type { RoomProps } from '../props.js';

/** A time as a `datetime-local` field takes it. */
function localTime(at: number): string {
  const offset = new Date(at).getTimezoneOffset() * 60_000;
  return new Date(at - offset).toISOString().slice(0, 16);
}

/** Where the host says who invites, to what and when. */
class EveningForm extends RoomPart {
  static override styles = [controls, fields];

  /** As typed so far: the room keeps them tidy, which would take a space from under the cursor. */
  @state() private typed: { title?: string; time?: string; name?: string } = {};

  protected draw(room: RoomProps) {
    const messages = this.messages().evening;
    const evening = room.roster?.evening;
    const {
      title = evening?.title ?? '',
      time = evening?.at === undefined ? '' : localTime(evening.at),
      name = room.name ?? '',
    } = this.typed;
    const change = (typed: EveningForm['typed'], changes: Evening) => {
      this.typed = { ...this.typed, ...typed };
      room.ask((table) => table.setup({ evening: { ...evening, ...changes } }));
    };
    const retitle = (title: string) => change({ title }, { title: tidy(title) || undefined });
    const retime = (time: string) => {
      const at = new Date(time).getTime();
      change({ time }, { at: at >= 0 ? at : undefined });
    };
    const rename = () => tidy(name) && !isBadName(name) && room.rename(name);
    return html`
      <div class="stack">
        <label class="field">
          ${messages.title}
          <input
            maxlength=${MAX_TITLE}
            autocomplete="off"
            placeholder=${messages.example}
            .value=${title}
            @input=${onValue(retitle)}
          />
        </label>
        <label class="field">
          ${messages.time}
          <input
            type="datetime-local"
            max="9999-12-31T23:59"
            .value=${time}
            @change=${onValue(retime)}
          />
        </label>
        <label class="field" ?hidden=${room.me !== room.roster?.owner}>
          ${messages.from}
          <input
            autocomplete="nickname"
            aria-invalid=${isBadName(name)}
            .value=${name}
            @focus=${selectAll}
            @input=${onValue((name) => (this.typed = { ...this.typed, name }))}
            @change=${rename}
          />
        </label>
        ${nameFault(name, this.language)}
      </div>
    `;
  }
}

define('dicebowl-evening-form', EveningForm);
