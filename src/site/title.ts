import type { DicebowlApp } from '../app/app.js';
import { appWords } from '../app/messages/index.js';
import { baseWords } from '../ui/messages/index.js';

const NAME = 'Dicebowl 博饼';

/** Keeps the tab's title and the page's language and scheme current. Returns what to call on a move. */
export function followTitle(app: DicebowlApp): () => void {
  let myTurn = false;

  async function write(): Promise<void> {
    for (const words of [appWords, baseWords]) await words.load(app.preferences.language);
    const { place, preferences } = app;
    const words = appWords.in(preferences.language);
    const game = place.at === 'game' && place.info.text[preferences.language].name;
    const named = (place.at === 'lab' || place.at === 'party') && words[place.at];
    const where = place.at === 'room' ? words.room(place.code) : named || game;
    const title = [
      where && myTurn && baseWords.in(preferences.language).yourTurn,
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
