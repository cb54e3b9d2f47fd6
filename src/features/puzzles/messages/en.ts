import type { Move } from '../../../games/pig/rules/puzzles.js';

const DOING = { roll: 'Rolling', hold: 'Holding' };

export default {
  title: 'Today’s Pig puzzles',
  step: (number: number, right: boolean | undefined) =>
    `Puzzle ${number}${right === undefined ? '' : right ? ': right' : ': wrong'}`,
  streak: (days: number) => `${days}-day streak`,
  you: 'You',
  opponent: 'Opponent',
  question: (goal: number) =>
    `First to ${goal} wins, and your opponent plays perfectly. Roll or hold?`,
  verdict: (right: boolean, answer: Move) =>
    `${right ? 'Right!' : 'Not quite.'} ${DOING[answer]} is better.`,
  reasons: {
    guardLead: 'You are ahead, so safety counts for more than points, and less than 20 is enough.',
    withinReach:
      'Holding puts the goal within one good turn, and a few more points would add little.',
    enough: 'One more roll would gain less than it puts at risk.',
    enoughThoughBehind: 'You are behind, but this pool is too much of your comeback to risk.',
    nearGoal: 'The goal is so near that finishing now beats giving your opponent another turn.',
    lastChance: 'Your opponent is near the goal, so you may not get another turn.',
    smallPool: 'The pool is still small, so a roll gains more than it puts at risk.',
    behind: 'You are behind, and safe steps will not catch up. Take more risk than usual.',
    pressOn: 'Past 20, a roll loses points on average, but here it can save you a whole turn.',
  },
  worth: (move: Move, chance: string) => `${DOING[move]} wins ${chance} of the time`,
  holding: (pool: number, score: number, opponentScore: number) =>
    `You bank ${pool}, and your opponent rolls at ${score}–\u2060${opponentScore}.`,
  rolling: (bust: string, otherwise: string) =>
    `One roll in six is a 1, which leaves you ${bust}. The other five average ${otherwise}.`,
  next: 'Next puzzle',
  result: 'See today’s result',
  score: (right: number, all: number) => `${right} of ${all} right`,
  share: 'Share the result',
  shared: (day: string) => `Dicebowl’s Pig puzzles, ${day}`,
  tomorrow: 'There are five new ones tomorrow. Answer them all to keep your streak.',
  notSaved: 'This device is not saving, so your streak will not be kept.',
};
