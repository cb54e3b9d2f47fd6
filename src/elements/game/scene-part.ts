import { property } from 'lit/decorators.js';
import { Localized } from '../base/localized.js';
import type { Scene } from './scene.js';

/** What a board shows of a scene. Most changes are to the rest, such as a roll being asked for. */
function picture({ step, players, index, canAct, ...rest }: Scene): unknown[] {
  return [step.state, step.seats, JSON.stringify(players), ...Object.values(rest)];
}

function looksDifferent(scene: Scene | undefined, before: Scene | undefined): boolean {
  if (!scene || !before) return true;
  const old = picture(before);
  return picture(scene).some((part, index) => part !== old[index]);
}

/** A game's stage, or one of its sheets. Only the frame's buttons follow `scene.canAct`. */
export abstract class ScenePart<Shown extends Scene> extends Localized {
  @property({ attribute: false, hasChanged: looksDifferent }) scene?: Shown;

  protected abstract draw(scene: Shown): unknown;

  protected override render() {
    return this.scene && this.draw(this.scene);
  }
}
