import { nothing } from 'lit';
import { CHAT } from '../../../../match/aids.js';
import greedyPig from '../../rules/index.js';
import { define } from '../../../../ui/define.js';
import { PasteFold } from '../../../../ui/paste-box/fold.js';
import { controls } from '../../../../ui/theme/controls.js';
import { fields, toggle } from '../../../../ui/theme/fields.js';
import type { GreedyProps } from '../props.js';
import { GreedySheet } from './sheet.js';

/** What the teacher can change during play: a room's chat, or this device's list of pupils. */
export class GreedyOptions extends GreedySheet {
  static override styles = [controls, fields];

  readonly #paste = new PasteFold(this);

  protected draw(props: GreedyProps) {
    const messages = this.messages();
    if (!props.canCall) return nothing;
    if (props.header.shared) {
      return toggle({
        label: messages.chat,
        hint: messages.chatHint,
        on: props.aids.includes(CHAT),
        onChange: (on) => props.request.setAid(CHAT, on),
      });
    }
    if (props.step.standing.winners) return nothing;
    const { players, request } = props;
    const count = players.filter(({ left }) => !left).length;
    const add = (names: string[]) => {
      for (const name of names) request.addSeat(name);
    };
    const label = props.step.rolls > 0 ? messages.replace : undefined;
    const seated = { count, label, replace: (names: string[]) => request.startWith(names) };
    return this.#paste.render(this.language, greedyPig.seats.max - count, add, seated);
  }
}

define('dicebowl-greedy-options', GreedyOptions);
