import { info } from '../../games/pig/info.js';
import { createGame } from '../../app/create-game.js';
import { playHere } from '../../app/local-page.js';
import type { Go, Page } from '../../app/place.js';
import type { LabPlace } from './address.js';
import type { DicebowlPig } from '../../games/pig/element.js';
import { nickname } from '../../storage/preferences.js';
import type { Language } from '../../common/language.js';
import { MAX_NAME, shorten } from '../../common/text.js';
import { loadLanguage } from '../../ui/catalogue.js';
import { nameOf } from './entrants.js';
import { fromQuery } from './hand-in.js';
import { library } from './library.js';
import { Runner } from './runner.js';
import { Lab } from './screens/lab.js';
import { labMessages } from './messages/index.js';

const find = (id: string) => library.all.find((strategy) => strategy.id === id);

/** A match against one of the reader's strategies, which decides in the lab's worker. */
async function playAgainst(
  id: string,
  { opening }: LabPlace,
  go: Go,
  language: Language,
): Promise<Page> {
  const game = createGame(info) as Promise<DicebowlPig>;
  const here = { at: 'game', info, attributes: { lab: id }, opening } as const;
  const [page] = await Promise.all([playHere(here, go, game), loadLanguage(language)]);
  const [element, strategy, runner] = [await game, find(id), new Runner()];
  const messages = () => labMessages.in(element.preferences.language);
  const seats = [
    { name: nickname.read() ?? '' },
    {
      name: shorten(strategy ? nameOf(strategy, labMessages.in(language)) : '', MAX_NAME),
      level: 'normal',
    },
  ];
  element.local = { ...element.local, plan: { game: element.board.game, settings: {}, seats } };
  // A strategy is none of the levels, so none comes next.
  element.playAgainst = undefined;
  element.remoteStrategy = async (situation) => {
    if (!strategy) throw new Error(messages().gone);
    const { definition } = strategy;
    const { rolls, fault, broken } = await runner.run({ type: 'decide', definition, situation });
    if (fault || broken) throw new Error(fault ? messages().fault(fault) : messages().broken);
    return rolls ?? false;
  };
  return { ...page, askToLeave: () => go({ at: 'lab' }), close: () => runner.stop() };
}

/** The lab, with what its link hands in; or with `play=ID`, a match against that strategy. */
export async function openLab(place: LabPlace, go: Go, language: Language): Promise<Page> {
  const query = new URLSearchParams(place.query);
  const id = query.get('play');
  // A kept match still opens once its strategy has been deleted.
  if (id && (find(id) || place.opening)) return playAgainst(id, place, go, language);
  const element = new Lab();
  element.go = go;
  element.ranking = query.get('ranking') ?? undefined;
  element.missing = id !== null;
  element.received = fromQuery(place.query ?? '');
  return { element };
}
