/**
 * Every game, in the menu's order. Its parts are found in the folder of the same name: see
 * "Adding a game" in docs/how-it-works.md.
 */
export const GAME_IDS = ['bobing', 'pig', 'greedy-pig'] as const;

export type GameId = (typeof GAME_IDS)[number];

export const isGameId = (id: unknown): id is GameId => GAME_IDS.some((known) => known === id);

/** One file of each game, as `import.meta.glob` lists them from this folder, by the game's id. */
export function byGame<Part>(files: Record<string, Part>): Readonly<Record<GameId, Part>> {
  const parts = GAME_IDS.map((id) => {
    const path = Object.keys(files).find((file) => file.startsWith(`./${id}/`));
    if (!path) throw new Error(`The game ${id} lacks a file like ${Object.keys(files).join()}`);
    return [id, files[path]];
  });
  return Object.fromEntries(parts) as Record<GameId, Part>;
}
