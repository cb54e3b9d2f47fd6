// All that belongs to a class, from the three places where it is kept.
import * as v from 'valibot';
import { readDraft, setupOf } from '../../app/setup/draft.js';
import type { Clock } from '../../common/clock.js';
import { outline, settingsSchema } from '../../games/greedy-pig/rules/settings.js';
import { Database } from '../../storage/database.js';
import type { Summary } from '../../storage/formats.js';
import { classes, FIRST_CLASS, type Class } from './store/classes.js';
import { deleteRanking, rankingsOf, type Ranking } from './store/rankings.js';
import { strategiesOf, strategyCell, type SavedStrategy } from './store/strategies.js';

/** Games and rankings are newest first. */
export interface Contents {
  strategies: SavedStrategy[];
  games: Summary[];
  rankings: Ranking[];
}

const keptGames = async (clock: Clock) =>
  (await Database.use(clock, (database) => database.list())).summaries
    .filter(({ header, rolls }) => header.game === outline.id && rolls > 0)
    .sort((a, b) => b.header.startedAt - a.header.startedAt);

/** The class that had most lately taken a game's title as its name when the game began. */
function classOf({ header: { title, startedAt } }: Summary, all: Class[]): string | undefined {
  if (!title) return all.find(({ adoptedAt = 0 }) => startedAt < adoptedAt)?.id;
  const takers = all
    .flatMap(({ id, names }) => names.map((name) => ({ id, ...name })))
    .filter(({ name }) => name === title)
    .sort((a, b) => a.from - b.from);
  // A clock that was set back may date a game before its class.
  return (takers.findLast(({ from }) => from <= startedAt) ?? takers[0])?.id;
}

/** Rejects where storage is blocked. */
export async function contentsOf(id: string, clock: Clock): Promise<Contents> {
  const [games, rankings] = await Promise.all([keptGames(clock), rankingsOf(id)]);
  const { all } = classes;
  return {
    strategies: strategiesOf(id),
    games: games.filter((game) => classOf(game, all) === id),
    rankings,
  };
}

/** On a device with no class, makes one of the strategies, the list and the games that are there. */
export async function adoptWhatIsThere(name: string, clock: Clock): Promise<void> {
  const [games, rankings] = await Promise.all([keptGames(clock), rankingsOf(FIRST_CLASS)]);
  if (classes.all.length > 0) return;
  const inLab = strategiesOf(FIRST_CLASS).length + rankings.length > 0;
  // The set-up outlives a class that was made from it, and must not bring that back.
  if (classes.everUsed) return inLab ? classes.add(name) : undefined;
  const { seats, settings } = setupOf(outline, readDraft(outline));
  const lists = [seats, ...games.map((game) => game.seats.filter(({ left }) => !left))];
  const pupils = lists
    .map((list) => list.flatMap(({ name }) => name || []))
    .find(({ length }) => length > 0);
  if (!inLab && !pupils && games.length === 0) return;
  classes.add(name, {
    pupils: pupils ?? [],
    settings: v.parse(settingsSchema, settings),
    adoptedAt: Date.now(),
  });
}

/** Its games are deleted as in Kept matches, where that can be undone for a while. */
export async function deleteClass(id: string, clock: Clock): Promise<void> {
  const { strategies, games, rankings } = await contentsOf(id, clock);
  await Database.use(clock, async (database) => {
    for (const { key } of games) await database.markDeleted(key, clock.now());
  });
  for (const ranking of rankings) await deleteRanking(ranking.id);
  for (const strategy of strategies) strategyCell(strategy.id).clear();
  classes.remove(id);
}
