import { Catalogue } from '../../ui/catalogue.js';

/** Every page has this much of the game's English, and fetches the rest with the game. */
export const game = {
  name: 'Greedy Pig',
  blurb:
    'For a class, with phones or without. One roll counts for all: who sits down in time? Also SKUNK.',
};

export const about = new Catalogue(
  { game },
  import.meta.glob(['./*.ts', '!./{en,index}.ts'], { base: './messages' }),
).section('game');
