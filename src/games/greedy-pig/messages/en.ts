import { game } from '../about.js';
import type { FixedRule } from '../rules/review.js';
type Told = Record<'standing' | 'sat' | 'caught' | 'late', (points: number) => string>;

const poses: Told = {
  standing: () => 'standing',
  sat: (points) => `sat down with ${points}`,
  caught: () => 'caught standing',
  late: () => 'joins in the next round',
};
const you: Told = {
  standing: () => 'You are standing',
  sat: (points) => `You sat down with ${points}`,
  caught: (points) => (points < 0 ? `Caught! You lose your ${-points}` : 'Caught standing!'),
  late: () => 'You join in the next round',
};

export default {
  game,
  roll: 'Roll',
  sitDown: 'Sit down',
  keep: (pool: number) => `and keep ${pool}`,
  tapOwnName: 'Tap your own name',
  allSit: 'All sit',
  endsRound: 'Ends the round',
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  risk: (face: number) => `A ${face} loses the pool`,
  skunkRisk: 'A 1 loses the pool, two 1s the score',
  pool: 'Pool',
  rolls: 'This round’s rolls',
  bust: (pool: number): string => (pool > 0 ? `Bust! −${pool}` : 'Bust!'),
  doubleBust: 'Two 1s! Scores lost',
  pupils: 'Pupils',
  noList: 'To keep the pupils’ scores here, paste their names in Settings.',
  tapToSit: 'Tap a name to sit that pupil down.',
  poses,
  you,
  score: (score: number) => `Score ${score}`,
  place: (place: number, pupils: number) => `Place ${place} of ${pupils}`,
  standing: (standing: number, pupils: number) => `${standing} of ${pupils} standing`,
  standOrSit: 'Stand, or sit down?',
  caught: (pupils?: number): string => `${pupils ?? 'All'} caught standing`,
  allSat: 'Everyone sat down',
  over: 'The game is over',
  win: (names: string, count: number) => `${names} ${count > 1 ? 'win' : 'wins'}!`,
  youWin: 'You win!',
  manyWin: (count: number) => `${count} pupils share the win!`,
  standUp: (round: number, rounds: number) => `Round ${round} of ${rounds}. Everyone stands.`,
  rolled: (dice: readonly number[]) => `Rolled ${dice.join(' and ')}.`,
  poolIs: (pool: number) => `The pool is ${pool}.`,
  poolLost: (pool: number) => `Bust: the pool of ${pool} is lost.`,
  scoresLost: 'Those standing lose their whole score.',

  sheets: {
    game: 'Rules',
    variants: { greedy: 'Greedy Pig', skunk: 'SKUNK' },
    rounds: 'Rounds',
    bust: 'The face that loses the pool',
    skunkHint: 'Two dice, and five rounds: S, K, U, N, K.',
    chat: 'Chat',
    chatHint: 'Lets everyone in a room write to the class.',

    rules: {
      stand: [
        'Stand',
        'Everyone starts each round standing. The teacher rolls for the whole class, and each roll adds to the pool.',
      ],
      sit: [
        'Sit down',
        'Before any roll you may sit down. The pool is added to your score, and you stay seated for that round.',
      ],
      bust: (face: number) => [
        'Bust',
        `When a ${face} comes up, those still standing get nothing, and the round ends.`,
      ],
      skunk: [
        'Bust',
        'One 1 ends the round, and those still standing get nothing. Two 1s take their whole score too.',
      ],
      end: (rounds: number) =>
        `A round also ends when nobody stands. After ${rounds === 1 ? 'one round' : `${rounds} rounds`} the highest score wins, and ties share the win.`,
      room: 'A pupil who is disconnected when a roll is called sits down. A latecomer joins at the next round.',
    },

    yourResult: (score: number, place: number, pupils: number) =>
      `You scored ${score}: place ${place} of ${pupils}.`,
    plot: 'The class’s scores',
    spread: ({
      low,
      median,
      mean,
      high,
      step,
    }: Record<'low' | 'median' | 'mean' | 'high' | 'step', number>) =>
      `Lowest ${low}, median ${median}, mean ${mean}, highest ${high}. Each dot is a pupil${step > 1 ? `, to the nearest ${step}` : ''}.`,
    notCounted: (pupils: number) =>
      `${pupils} who did not play ${pupils > 1 ? 'are' : 'is'} not counted.`,
    absent: 'Did not play',
    left: 'Left before the end',
    replace: 'Start a new game with this list',
    whenSat: 'When the class sat down',
    whenSatHint: 'Each roll, the pool after it, and how many sat down then.',
    theRolls: 'The rolls',
    round: (name: string) => `Round ${name}`,
    sat: (pupils: number) => `${pupils} sat`,
    caught: (pupils: number) => `${pupils} caught`,
    start: 'Start',
    fixed: 'Fixed rules on the same rolls',
    rule: (rule: FixedRule): string =>
      rule.kind === 'odds'
        ? 'Sit once 11 × pool + score reaches 200'
        : rule.kind === 'pool'
          ? `Sit at ${rule.at}`
          : `Sit after ${rule.at} rolls`,
    beats: (beaten: number, pupils: number) => `Ahead of ${beaten} of ${pupils}`,
    hindsight: 'Knowing every roll',
    cutShort: '* A round ended while this rule still stood, so it sat down with the last pupil.',
    pupils: 'Each pupil',
    pupilsHint: 'Points in each round, and after which roll the pupil sat down.',
    afterRoll: (rolls: number): string => (rolls > 0 ? `roll ${rolls}` : 'at once'),
    outcomes: { sat: 'sat', caught: 'caught' },
    csv: 'Download CSV',
    rollsCsv: 'Download the rolls',
    columns: {
      name: 'Name',
      place: 'Place',
      score: 'Score',
      points: (round: number) => `Round ${round} points`,
      rolls: (round: number) => `Round ${round} rolls stood`,
      outcome: (round: number) => `Round ${round} outcome`,
      round: 'Round',
      roll: 'Roll',
      die: (die: number) => `Die ${die}`,
      pool: 'Pool',
      sat: 'Sat down',
      caught: 'Caught',
    },
  },
};
