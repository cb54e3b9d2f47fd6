import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { emit } from '../../ui/events.js';
import { Localized } from '../../ui/localized.js';
import { warningIcon } from '../../ui/theme/icons.js';
import { baseMessages } from '../../ui/messages/index.js';
import { errorsOf } from './errors.js';
import type { RoomProps } from './props.js';
import { roomMessages } from './messages/index.js';

/** An element that draws some of a room. */
export abstract class RoomPart extends Localized {
  @property({ attribute: false }) room?: RoomProps;

  protected readonly messages = this.translator(roomMessages);

  protected abstract draw(room: RoomProps): unknown;

  /** Whichever part is drawn first fires each error, once for each try at getting in. */
  protected override update(changed: PropertyValues): void {
    super.update(changed);
    const { room } = this;
    if (!room || !this.isConnected) return;
    for (const problem of errorsOf(room, this.messages())) {
      const key = `${room.attempt} ${problem.code}`;
      if (room.reported.has(key)) continue;
      room.reported.add(key);
      emit(this, 'dicebowl-error', problem);
    }
  }

  protected override render() {
    return this.room ? this.draw(this.room) : nothing;
  }

  /** The last refusal. A sheet shows it too, since it covers the banner. */
  protected refusal({ refusal }: RoomProps) {
    if (!refusal) return nothing;
    const text = baseMessages.in(this.language).refusals[refusal];
    return html`<p class="notice bad" role="alert">${warningIcon()}${text}</p>`;
  }
}
