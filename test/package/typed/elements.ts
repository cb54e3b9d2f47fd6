import { DicebowlPig, type View } from 'dicebowl';

const pig: DicebowlPig = document.createElement('dicebowl-pig');
pig.strategy = ({ pool }) => pool < 20;
pig.addEventListener('dicebowl-roll', ({ detail }) => detail.dice.map((face) => face + 1));
export const view: View = pig.view;

// @ts-expect-error A goal is a number.
pig.goal = 'far';
// @ts-expect-error Only Pig has a hold.
document.createElement('dicebowl-bobing').hold();

const bobing = document.createElement('dicebowl-bobing');
bobing.settings = { pool: { xiucai: 3 }, prizeNames: { xiucai: 'Tea' } };
bobing.players = ['Ann', 'Bo'];
export const prizes = [view.pool, view.prizesLeft?.xiucai, view.players[0]?.prizes?.xiucai];
bobing.addEventListener('dicebowl-roll', ({ detail }) => detail.won?.includes('zhuangyuan'));
bobing.addEventListener('dicebowl-error', ({ detail }) => detail.code === 'bad-attribute');

// @ts-expect-error There is no such code.
bobing.addEventListener('dicebowl-error', ({ detail }) => detail.code === 'bad-atribute');
// @ts-expect-error A goal is Pig's.
bobing.settings = { goal: 50 };
