import type { Pairing } from './engine/round-robin.js';

/** Games won, with the 95 % interval of the rate and its exact value where there is one. */
export interface Rate {
  wins: number;
  games: number;
  rate: number;
  low: number;
  high: number;
  exact?: number;
}

export interface Standing<Entrant> extends Rate {
  entrant: Entrant;
  against: (Rate & { entrant: Entrant })[];
  /** How many of its turns banked each number of points. */
  turnScores: number[];
}

const Z = 1.959964;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Wilson's interval, which holds also at a rate of 0 or 1. */
function rateOf(wins: number, games: number, exact: number | undefined): Rate {
  const centre = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const reach = (Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  const [low, high] = [wins > 0 ? centre - reach : 0, wins < games ? centre + reach : 1];
  return { wins, games, rate: wins / games, low, high, exact };
}

/** Best first. Only games between the given entrants count, and one with none is left out. */
export function standingsOf<Entrant extends { id: string }>(
  entrants: readonly Entrant[],
  pairings: readonly Pairing[],
): Standing<Entrant>[] {
  const byRate = (a: Rate, b: Rate) => b.rate - a.rate;
  const standings = entrants.flatMap((entrant) => {
    const turnScores: number[] = [];
    const against = pairings.flatMap(({ ids, wins, exact, turnScores: counts }) => {
      if (!ids.includes(entrant.id)) return [];
      const [side, other] = ids[0] === entrant.id ? ([0, 1] as const) : ([1, 0] as const);
      const opponent = entrants.find(({ id }) => id === ids[other]);
      if (!opponent) return [];
      counts[side].forEach(
        (turns, points) => (turnScores[points] = (turnScores[points] ?? 0) + turns),
      );
      const chance = exact === undefined || side === 0 ? exact : 1 - exact;
      return { entrant: opponent, ...rateOf(wins[side], sum(wins), chance) };
    });
    if (against.length === 0) return [];
    const exacts = against.flatMap(({ exact }) => exact ?? []);
    const exact = exacts.length === against.length ? sum(exacts) / exacts.length : undefined;
    const [wins, games] = [
      sum(against.map(({ wins }) => wins)),
      sum(against.map(({ games }) => games)),
    ];
    return { entrant, turnScores, against: against.sort(byRate), ...rateOf(wins, games, exact) };
  });
  return standings.sort(byRate);
}
