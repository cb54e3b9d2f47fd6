import { game } from '../about.js';
import type { Who } from '../../../table/board/props.js';
import type { Verdict } from '../rules/assessment.js';

const does = ({ name, you }: Who, verb: string, ending = 's') =>
  `${name} ${verb}${you ? '' : ending}`;

export default {
  game,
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
  decide: 'Play a deciding round',

  sheets: {
    aim: (goal: number) =>
      `Be the first to bank ${goal} points. On your turn, roll as often as you dare.`,
    rollRule: ['Roll a 2 to 6', 'It is added to your pool, and you choose again.'],
    bustRule: ['Roll a 1', 'Bust: the pool is lost and your turn ends. Your score is safe.'],
    holdRule: ['Hold', 'The pool is added to your score and your turn ends. Holding at 0 passes.'],
    match: 'The match',
    winning: (goal: number) =>
      `The first score of ${goal} or more wins the round at once. A pool counts only when it is held.`,
    matchRule: (rounds: number) =>
      rounds === 1
        ? 'This match is a single round.'
        : `This match has ${rounds} rounds, and the start moves one seat each round. Whoever wins the most rounds wins the match. A shared lead is a draw, which those who share it may settle with a deciding round.`,
    computers: 'Computer players',
    levels: {
      easy: 'Holds at 10.',
      normal: 'Holds at 20.',
      hard: 'Holds near 21, later when behind, and races once anyone is within 29 of the goal.',
      optimal: 'Always makes the choice with the higher chance of winning.',
    },
    againstSeveral: 'Plays as if the leader were its only opponent.',

    goal: 'Points to win a round',
    rounds: 'Rounds',
    roundsByPlayers: (seats: number) => `${seats} (one each)`,
    badGoal: (min: number, max: number, kept: number) =>
      `Enter a whole number from ${min} to ${max}. The goal is still ${kept}.`,
    coach: 'Coach',
    coachHint: 'Shows everyone the chance of winning, and gives hints. For two players.',

    congratulate: ({ name, you }: Who) => (you ? 'Congratulations!' : `Congratulations, ${name}!`),
    console: ({ name, you }: Who) =>
      you ? 'Not your match this time' : `Not your match this time, ${name}`,
    computerWon: ({ name }: Who) => `${name} beat you all`,
    even: 'It’s a draw',
    oneMore: 'One more round will decide it.',
    nextLevel: (level: string) => `Try the next level: ${level}`,
    player: 'Player',
    roundNumber: (round: number) => `Round ${round}`,
    won: 'Rounds won',
    winner: 'winner',
    satOut: 'did not play',

    chance: ({ name, you }: Who) =>
      you ? 'Your chance of winning' : `${name}’s chance of winning`,
    hint: 'Hint',
    better: 'better',

    assessment: {
      title: 'Luck and skill',
      verdict(player: Who, rival: Who, { skill, luck, clear }: Verdict) {
        const object = player.you ? 'you' : player.name;
        const [better, worse] = skill > 0 ? [player, rival] : [rival, player];
        const choices =
          skill === 0
            ? 'Neither side gained much from the other’s mistakes'
            : clear
              ? `${better.name} chose better than ${worse.you ? 'you' : worse.name}`
              : `${worse.you ? 'Your' : `${worse.name}’s`} mistakes cost more`;
        const dice = luck === 0 ? 'were even' : `favoured ${luck > 0 ? object : rival.name}`;
        return `${choices}, ${skill * luck < 0 ? 'but' : 'and'} the dice ${dice}.`;
      },
      accuracy: 'Accuracy',
      best: (best: number, decisions: number) =>
        `The best choice in ${best} of ${decisions} decisions`,
      share: (luck: number) => `This result was ${luck}% luck and ${100 - luck}% skill.`,
      opening: ({ name, you }: Who) => `${you ? 'Your' : `${name}’s`} chance at the start`,
      dice: 'The dice',
      mistakes: ({ name, you }: Who) => `${you ? 'Your' : `${name}’s`} mistakes`,
      result: 'Share of rounds won',
    },

    review: 'Review',
    reviewIntro:
      'The chance of winning each round, move by move, with perfect play from there on. Numbered dots mark the costliest decisions.',
    chart: (subject: string, low: string, high: string) =>
      `${subject} ranged from ${low} to ${high} before the last move.`,
    costliest: 'Costliest decisions',
    flawless: 'No mistakes: no person at the table could have chosen better.',
    // U+2060, the word joiner, keeps the score on one line.
    slip: ({ name }: Who, move: 'roll' | 'hold', pool: number, score: number, rivalScore: number) =>
      `${name} ${move === 'roll' ? 'rolled on' : 'held'} with a pool of ${pool}, at ${score}–\u2060${rivalScore}.`,
    worth: (roll: string, hold: string) => `Rolling wins ${roll}, holding ${hold}.`,
    cost: 'Cost',
  },
};
