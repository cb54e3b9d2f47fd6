import type { Save } from '../../storage/save.js';
import { signatureOf, type Plan } from '../../table/local-table.js';
import type { RoomSession } from '../room/session.js';
import { Sitting, type SittingEvents } from './sitting.js';
import type { Terms } from './terms.js';

/** The properties that decide, beside the checked terms, which table an element sits at. */
interface Given {
  session: RoomSession | undefined;
  save: Save | undefined;
  plan: Plan | undefined;
  saveKey: string | undefined;
  noChat: boolean;
}

type Wishes = Omit<Given, 'plan'> & Terms;

/** Decides whether a change of attributes means a new sitting, or only news for the present one. */
export class Seating {
  sitting?: Sitting;
  /** The local player's name where `player-name` decides it, as that can change mid-match. */
  firstName?: string;
  #settled = false;
  #away = false;
  #key: readonly unknown[] = [];
  #latest?: Wishes;

  constructor(private readonly on: SittingEvents) {}

  unsettle(): void {
    this.#settled = false;
  }

  /** False where nothing has changed since the last call. */
  settle(given: Given, readTerms: () => Terms): boolean {
    if (this.#settled) return false;
    this.#settled = true;
    const terms = readTerms();
    const before = this.#latest;
    const now = { ...given, ...terms, plan: given.plan ?? terms.plan };
    this.#latest = now;
    const handed = given.session ?? given.save ?? given.plan;
    const own = !handed && terms.code === undefined;
    this.firstName = own ? (terms.name ?? '') : undefined;

    const key = handed ? [given.session, given.save, given.plan] : [keyOf(now)];
    const same = key.every((part, index) => part === this.#key[index]);
    this.#key = key;
    if (!same || this.#away) this.#sit(now, same ? this.sitting : undefined);
    else if (own) {
      const unplayed = this.sitting?.table?.match?.last.plays === 0;
      if (unplayed && now.name !== before?.name) this.sitting?.start(now.plan);
    } else if (!handed) this.sitting?.session?.update(changes(now, before));
    return true;
  }

  /** Frees everything. A local match carries on if the element comes back unchanged. */
  leave(): void {
    this.#away = true;
    this.sitting?.close();
  }

  #sit(now: Wishes, earlier: Sitting | undefined): void {
    this.#away = false;
    this.sitting?.close();
    const sitting = (this.sitting = new Sitting(this.on));
    const { session, save, plan, saveKey, code, route } = now;
    const latest = () => this.#latest ?? now;
    if (session) sitting.attend(session);
    else if (save) sitting.playSaved(plan, save);
    else if (code && route) {
      sitting.join(() => ({ ...news(latest()), code, route, invited: false, only: plan.game.id }));
    } else if (code !== undefined) return;
    else if (saveKey) sitting.playUnder(saveKey, () => latest().plan);
    else sitting.play(plan, earlier);
  }
}

function keyOf({ code, route, plan, saveKey }: Wishes): string {
  if (code !== undefined) return JSON.stringify({ code, route });
  return signatureOf(plan) + (saveKey ?? '');
}

const news = ({ name, plan, seats, inviteUrl, noChat }: Wishes) => ({
  name,
  setup: { game: plan.game.id, settings: plan.settings, ...(seats && { capacity: seats }) },
  level: plan.seats[1]?.level,
  inviteUrl,
  noChat,
});

/** Leaves an unchanged set-up out, so that it does not undo what the host chose in the lobby. */
function changes(now: Wishes, before: Wishes | undefined) {
  const { setup, ...rest } = news(now);
  const same = before && JSON.stringify(news(before).setup) === JSON.stringify(setup);
  return same ? rest : { ...rest, setup };
}
