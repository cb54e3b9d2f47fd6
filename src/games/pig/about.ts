import { Catalogue } from '../../ui/catalogue.js';

/** Every page has this much of the game's English, and fetches the rest with the game. */
export const game = {
  name: 'Pig',
  blurb: 'One die, and your nerve. Roll for more, or hold before a 1 wipes it out.',
  // Play that is perfect against one opponent is only good against several.
  levels: {
    easy: 'Easy',
    normal: 'Normal',
    hard: 'Hard',
    optimal: 'Optimal',
    'optimal-many': 'Expert',
  },
};

export const about = new Catalogue(
  { game },
  import.meta.glob(['./*.ts', '!./{en,index}.ts'], { base: './messages' }),
).section('game');
