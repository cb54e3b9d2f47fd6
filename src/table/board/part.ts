import { property } from 'lit/decorators.js';
import { Localized } from '../../ui/localized.js';
import type { BoardProps } from './props.js';

/** What a board shows of its props. Most changes are to the rest, such as a roll being asked for. */
function picture({ step, canAct, canMove, ...rest }: BoardProps): unknown[] {
  return [step.state, step.seats, ...Object.values(rest)];
}

function looksDifferent(props: BoardProps | undefined, before: BoardProps | undefined): boolean {
  if (!props || !before) return true;
  const old = picture(before);
  return picture(props).some((part, index) => part !== old[index]);
}

/** A game's stage, or one of its sheets. Only the frame's buttons follow `canAct`. */
export abstract class BoardPart<Shown extends BoardProps> extends Localized {
  @property({ attribute: false, hasChanged: looksDifferent }) props?: Shown;

  protected abstract draw(props: Shown): unknown;

  protected override render() {
    return this.props && this.draw(this.props);
  }
}
