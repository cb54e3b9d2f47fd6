import { property } from 'lit/decorators.js';
import * as v from 'valibot';
import type { Board } from '../board/board.js';
import type { Wanted } from '../../client/config.js';
import { line, MAX_NAME } from '../../common/text.js';
import { MAX_CODE, MIN_CODE, readCode } from '../../room/code.js';
import { asNumber, Attributes } from '../../ui/attributes.js';
import { DicebowlElement } from './element.js';

/** What a game's own attributes choose. `level` is that of the computer seats. */
export interface Choices {
  settings: unknown;
  level?: string;
  /** Every seat is a person's. */
  people?: boolean;
}

const codeSchema = v.pipe(
  v.union([v.string(), v.number()]),
  v.transform((text) => {
    const reading = readCode(String(text));
    return reading.ok ? reading.code : undefined;
  }),
  v.string(),
);

/** The attributes that every game element has, and what they come to. */
export abstract class GameAttributes<Rules, State> extends DicebowlElement {
  /** How many play. In a room, how many can be seated. */
  @property({ converter: asNumber }) seats?: number;
  /** The reader's name. With `room`, setting it joins at once. */
  @property({ attribute: 'player-name' }) playerName?: string;
  /** The code of a room to join or create. Without it the game is local. */
  @property() room?: string;
  /** With `room`: joins it, waiting if need be, and never creates it or gets the controls. */
  @property({ type: Boolean }) guest = false;
  /** Hides a room's chat. */
  @property({ attribute: 'no-chat', type: Boolean }) noChat = false;
  /** Saves a local game under this key, and resumes it. */
  @property({ attribute: 'save-key' }) saveKey?: string;

  /** @internal */
  abstract readonly board: Board<Rules, State>;

  /** Reads the game's own attributes. A change in the answer restarts local play. */
  protected abstract choices(attributes: Attributes): Choices;

  protected override check(attributes: Attributes): void {
    super.check(attributes);
    this.config(attributes);
  }

  /** What the attributes come to. A bad one falls back to its default, but a bad room to no table. */
  protected config(attributes = new Attributes()): Wanted {
    const { game } = this.board;
    const { settings, level = game.defaultLevel, people } = this.choices(attributes);
    const seats = attributes.integer('seats', this.seats, game.seats.min, game.seats.max);
    const name = attributes.read('player-name', this.playerName, line(MAX_NAME), `≤ ${MAX_NAME}`);
    const faults = attributes.faults.length;
    const code = attributes.read('room', this.room, codeSchema, `${MIN_CODE}–${MAX_CODE}`);
    const { route, inviteUrl } = this.roomAttributes();
    if (attributes.faults.length > faults) return undefined;
    if (code) {
      const setup = { game: game.id, settings, ...(seats && { capacity: seats }) };
      const rest = {
        setup,
        level,
        inviteUrl,
        noChat: this.noChat,
        invited: this.guest,
        guest: this.guest,
        only: game.id,
      };
      return route && { code, route, name: name || undefined, ...rest };
    }
    const others = Array.from({ length: (seats ?? game.seats.local) - 1 }, () => ({
      name: '',
      level: people ? undefined : level,
    }));
    const plan = { game, settings, seats: [{ name: name ?? '' }, ...others] };
    return { plan, firstName: name ?? '', save: this.saveKey || undefined };
  }
}
