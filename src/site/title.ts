import type { DicebowlApp } from '../app/app.js';
import { routeOf } from '../app/router.js';
import { loadLanguage } from '../ui/catalogue.js';
import { baseMessages } from '../ui/messages/index.js';

const NAME = 'Dicebowl 博饼';

/** Keeps the tab's title and the page's language and scheme current. Returns what to call on a move. */
export function followTitle(app: DicebowlApp): () => void {
  let myTurn = false;

  async function write(): Promise<void> {
    await loadLanguage(app.preferences.language);
    const { place, preferences } = app;
    const where = routeOf(place).title?.(place, preferences.language);
    const title = [
      where && myTurn && baseMessages.in(preferences.language).yourTurn,
      where,
      where ? 'Dicebowl' : NAME,
    ];
    document.title = title.filter(Boolean).join(' · ');
    document.documentElement.lang = preferences.language;
    document.documentElement.dataset.scheme = preferences.scheme;
  }

  app.preferences.changed.subscribe(() => void write());
  app.addEventListener('dicebowl-change', ({ detail: { status, turn, mySeats } }) => {
    const before = myTurn;
    myTurn = status === 'playing' && turn !== null && mySeats.includes(turn);
    if (myTurn !== before) void write();
  });
  return () => {
    if (app.place.at !== 'game' && app.place.at !== 'room') myTurn = false;
    void write();
  };
}
