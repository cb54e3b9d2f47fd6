import { ScenePart } from '../../game/scene-part.js';
import type { PigScene } from '../scene.js';
import { pigWords } from '../words/index.js';
import { sheetWords } from './words/index.js';

/** One of Pig's lazy parts: it draws a scene, and has both catalogues to do it with. */
export abstract class PigSheet extends ScenePart<PigScene> {
  protected readonly words = this.speak(sheetWords);
  protected readonly tableWords = this.speak(pigWords);
}
