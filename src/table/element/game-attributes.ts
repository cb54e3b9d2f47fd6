import { property } from 'lit/decorators.js';
import * as v from 'valibot';
import type { Board } from '../board/board.js';
import type { Wanted } from '../../client/config.js';
import { faultInName, line, MAX_NAME, tidy } from '../../common/text.js';
import { takesComputers } from '../../match/game.js';
import { MAX_CODE, MIN_CODE, readCode } from '../../room/code.js';
import { asJson, asNumber, Attributes, without } from '../../ui/attributes.js';
import { DicebowlElement } from './element.js';

/** What a game's own attributes choose. Each of `settings` that is defined outranks the same in the attribute. */
export interface Choices {
  settings: Record<string, unknown>;
  /** The level of the computer seats. */
  level?: string;
}

const nameSchema = v.pipe(
  v.string(),
  v.check((name) => !faultInName(name), `≤ ${MAX_NAME}`),
  v.transform(tidy),
);

const codeSchema = v.pipe(
  v.union([v.string(), v.number()]),
  v.transform((text) => {
    const reading = readCode(String(text));
    return reading.ok ? reading.code : undefined;
  }),
  v.string(),
);

/** The attributes that every game element has, and what they come to. */
export abstract class GameAttributes<Rules, State, Settings> extends DicebowlElement {
  /** Whatever the game's set-up screen can choose. The attribute is JSON. A plain attribute wins over it. */
  @property({ converter: asJson }) settings?: Settings;
  /** The names of the people who share this device in local play. The attribute is JSON. */
  @property({ converter: asJson }) players?: readonly string[];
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

  /** The aids of the game's set-up screen, each of which is a switch in `settings`. */
  protected readonly aids: readonly string[] = [];

  /** Reads the game's own attributes. A change in the answer restarts local play. */
  protected abstract choices(attributes: Attributes): Choices;

  protected override check(attributes: Attributes): void {
    super.check(attributes);
    this.config(attributes);
  }

  /** What the attributes come to. A bad one falls back to its default, but a bad room to no table. */
  protected config(attributes = new Attributes()): Wanted {
    const { game } = this.board;
    const { settings, aids, level = game.defaultLevel } = this.#chosen(attributes);
    const people = attributes.list('players', this.players, nameSchema, game.seats.max);
    const seats = attributes.integer('seats', this.seats, game.seats.min, game.seats.max);
    const name = attributes.read('player-name', this.playerName, line(MAX_NAME), `≤ ${MAX_NAME}`);
    const faults = attributes.faults.length;
    const code = attributes.read('room', this.room, codeSchema, `${MIN_CODE}–${MAX_CODE}`);
    const { route, inviteUrl } = this.roomAttributes();
    if (attributes.faults.length > faults) return undefined;
    if (code) {
      const setup = {
        game: game.id,
        settings,
        ...(aids && { aids }),
        ...(seats && { capacity: seats }),
      };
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
    const named = people.length > 0;
    const length = Math.max(seats ?? (named ? game.seats.min : game.seats.local), people.length);
    const other = { name: '', level: takesComputers(game, settings) ? level : undefined };
    // Whoever leads a game has no seat in it.
    const names = named ? people : game.led ? [] : [name ?? ''];
    const plan = {
      game,
      settings,
      seats: Array.from({ length }, (_, seat) =>
        names[seat] === undefined ? other : { name: names[seat] },
      ),
    };
    const firstName = named ? undefined : names[0];
    // Other people do not carry on with these people's match.
    const save = this.saveKey ? [this.saveKey, ...people].join('\n') : undefined;
    return { plan, aids, people, firstName, save };
  }

  /** `settings` under the game's own attributes, with its aids apart. */
  #chosen(attributes: Attributes) {
    const { settings: plain, level } = this.choices(attributes);
    const given = attributes.object('settings', this.settings);
    const rest = attributes.fields('settings', without(given, this.aids), this.board.game.settings);
    const defined = Object.entries(plain).filter(([, value]) => value !== undefined);
    const isOn = (aid: string) =>
      attributes.read(`settings.${aid}`, given[aid], v.boolean(), 'true, false');
    const aids = this.aids.some((aid) => aid in given) ? this.aids.filter(isOn) : undefined;
    return { settings: { ...rest, ...Object.fromEntries(defined) }, aids, level };
  }
}
