import type { Who } from '../../../table/board/props.js';

const does = ({ name, you }: Who, verb: string, ending = 's') =>
  `${name} ${verb}${you ? '' : ending}`;

export default {
  roll: 'Roll',
  hold: 'Hold',
  holdDetail: (pool: number) => (pool ? `Bank ${pool}` : 'Pass'),
  couldWin: 'Holding now wins the round.',
  holdWins: 'and win!',
  pool: 'Pool',
  score: 'Score',
  bust: 'Bust!',
  round: (round: number, rounds: number) =>
    round > rounds ? 'Deciding round' : `Round ${round} of ${rounds}`,
  goal: (goal: number) => `First to ${goal}`,
  roundsWon: (won: number) => `Rounds won: ${won}`,
  custom: 'Custom',
  solving: 'Working out the odds…',
  strategyNoFunction: (given: string) =>
    `This page’s strategy must be a function, not ${given}, so the computer holds.`,
  strategyThrew: (cause: string) => `This page’s computer player failed, so it holds. ${cause}`,
  strategyAnswered: (answer: string) =>
    `This page’s computer player must answer true or false, not ${answer}, so it holds.`,

  log: 'Game log',
  earlier: 'Show earlier moves',
  welcome: 'Welcome to Pig!',
  turn: ({ name, you }: Who) => (you ? 'Your turn.' : `${name}’s turn.`),
  scores: (score: number, { name, you }: Who, rivalScore: number) =>
    `Score: ${score}, against ${you ? 'your' : `${name}’s`} ${rivalScore}.`,
  poolIs: (pool: number) => `Pool: ${pool}.`,
  rolled: (player: Who, face: number) => `${does(player, 'roll')} a ${face}.`,
  busted: (lost: number) => (lost ? `Bust! The pool of ${lost} is lost.` : 'Bust!'),
  held: (player: Who, pool: number, score: number) =>
    pool
      ? `${does(player, 'hold')} ${pool}, for a score of ${score}.`
      : `${does(player, 'pass', 'es')}.`,
  skipped: ({ name, you }: Who) => `The host skips ${you ? 'you' : name}.`,
  wonRound: (player: Who, round: number) => `${does(player, 'win')} round ${round}!`,
  tally: (won: [name: string, rounds: number][]) =>
    `Final tally: ${won.map((pair) => pair.join(' won ')).join(', ')}.`,
  wonMatch: (player: Who) => `${does(player, 'win')} the match!`,
  congratulations: 'Congratulations!',
  draw: 'The match is a draw.',
};
