import { Catalogue } from '../../ui/catalogue.js';

/** Every page has this much of the game's English, and fetches the rest with the game. */
export const game = {
  name: 'BoBing',
  blurb: 'Six dice, one red bowl. Throw 4s to win the mooncakes.',
  levels: { normal: 'Computer' },
};

export const about = new Catalogue(
  { game },
  import.meta.glob(['./*.ts', '!./{en,index}.ts'], { base: './messages' }),
).section('game');
