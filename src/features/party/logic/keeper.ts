/** A phone that asks to go on with the game of a real bowl. */
export interface KeeperRequest {
  table: number;
  keeper: string;
}

/** What that phone and the organiser's page both show, so that the right phone is allowed. */
export const keeperCode = (keeper: string): string => keeper.slice(-4).toUpperCase();
