import { nothing } from 'lit';
import { define } from '../../../../ui/define.js';
import { controls } from '../../../../ui/theme/controls.js';
import { fields, toggle } from '../../../../ui/theme/fields.js';
import { COACH, type PigProps } from '../props.js';
import { PigSheet } from './sheet.js';

export class PigOptions extends PigSheet {
  static override styles = [controls, fields];

  protected draw({ players, aids, hasControls, request }: PigProps) {
    if (players.length !== 2) return nothing;
    return toggle({
      label: this.messages().coach,
      hint: this.messages().coachHint,
      on: aids.includes(COACH),
      disabled: !hasControls,
      onChange: (on) => request.setAid(COACH, on),
    });
  }
}

define('dicebowl-pig-options', PigOptions);
