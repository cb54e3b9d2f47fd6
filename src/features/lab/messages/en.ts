import { FIELDS, type Fault } from '../engine/definition.js';
import type { HandInFault } from '../hand-in.js';

const FAULTS: Record<Fault['kind'], (detail: string) => string> = {
  syntax: (detail) => `This is not valid JavaScript (${detail}).`,
  'no-function': () => 'There is no function here. Try: ({ pool }) => pool < 20',
  arguments: () =>
    'The function gets one object, so put braces round the names: ({ pool, score }) => pool < 20',
  field: (detail) => `There is no ${detail}. The function gets ${FIELDS.join(', ')}.`,
  threw: (detail) => `The code stopped with an error (${detail}).`,
  answer: (detail) => `The function must return true or false, but it returned ${detail}.`,
  endless: () => 'The code took too long and was stopped. Is there an endless loop?',
  slow: () => 'The code is too slow for thousands of games, and was stopped.',
  memory: () => 'The code used too much memory, and was stopped.',
};

export default {
  title: 'Strategy lab',
  intro: 'When should you hold in Pig? Let your ideas play thousands of games, and see.',
  strategies: 'Strategies',
  entered: (count: number) => `${count} in the round robin`,
  levels: {
    easy: 'Built in. Holds at 10',
    normal: 'Built in. Holds at 20',
    hard: 'Built in. Watches both scores',
    optimal: 'Built in. Plays perfectly',
  },
  hold: (limit: number) => `Hold at ${limit}`,
  rolls: (limit: number) => (limit === 1 ? 'Roll once' : `Roll ${limit} times`),
  code: 'JavaScript',
  unnamed: 'My strategy',
  add: 'Add a strategy',
  kinds: { hold: 'Hold at N', rolls: 'Roll N times', code: 'Write code' },
  paste: 'Paste strategies',
  edit: (name: string) => `Edit ${name}`,
  playAgainst: (name: string) => `Play against ${name}`,
  play: 'Play against it',
  full: (most: number) =>
    `The lab keeps at most ${most} strategies for a class. Delete some first.`,
  notSaved: 'This device is not saving your strategies. Copy them before you close the page.',
  gone: 'The strategy of that match is not on this device.',
  class: 'Class',
  addTo: 'Add to the class',
  resultsNotSaved: 'This device could not keep these results. Download them before you leave.',
  tidying: {
    title: 'Move or delete the ticked ones',
    none: 'Tick some strategies first. The built-in ones stay.',
    target: 'To the class',
    move: (count: number) => `Move ${count}`,
    delete: (count: number) => `Delete ${count === 1 ? '1 strategy' : `${count} strategies`}`,
    confirm: (count: number) => `Delete ${count} for good`,
    cancel: 'Cancel',
  },

  games: 'Games for each pair',
  seed: 'Seed',
  seedHint: 'The same seed gives the same dice, and so the same results.',
  newSeed: 'New seed',
  run: 'Run the round robin',
  stop: 'Stop',
  progress: 'Progress',
  tooFew: 'Tick at least two strategies.',
  tooMany: (most: number, extra: number) => `At most ${most} can take part. Untick ${extra}.`,
  broken:
    'The lab’s engine could not start. It needs WebAssembly and, the first time, a connection.',

  strategy: 'Strategy',
  name: 'Name',
  sliderHints: {
    hold: 'Rolls until the pool is this big, or holding wins.',
    rolls: 'Rolls this many times a turn, or until holding wins.',
  },
  codeHint: 'Return true to roll and false to hold. Nothing holds for you, not even at the goal.',
  given: 'What the function is given',
  fields: {
    pool: 'The points at stake this turn',
    score: 'Your score',
    opponentScore: 'The opponent’s score',
    goal: 'The score that wins: 100',
    rollNumber: 'Your rolls so far this turn',
    turnNumber: 'Both players’ turns so far',
  },
  test: 'Test',
  testing: 'Testing…',
  passed: 'It played 100 games with no error.',
  fault: ({ kind, line, detail = '' }: Fault) =>
    `${line ? `Line ${line}: ` : ''}${FAULTS[kind](detail)}`,
  handIn: 'Hand it in',
  copyLink: 'Copy link',
  copyText: 'Copy as text',
  copied: 'Copied.',
  notCopied: 'Copy it from here:',
  delete: 'Delete',
  confirmDelete: 'Delete for good',
  done: 'Done',

  pasteLabel: 'Links or code, as many as you have',
  received: 'A strategy from a link',
  notRun:
    'Nothing has run. Code runs only when you ask, with no access to this device or the network.',
  take: (count: number): string => (count > 1 ? `Add ${count} strategies` : 'Add to my lab'),
  already: 'Already in your lab.',
  refused: {
    empty: 'There is no code in it.',
    'cut-short': 'The link is cut short. Ask for it again, or for the text.',
    newer: 'The link is from a newer version of Dicebowl. Update to open it.',
    'too-long': 'It is too long: a strategy has at most 10,000 characters.',
    'too-many': 'This is too much at once. Paste up to 200 strategies.',
    'other-link':
      'This link has no strategy that can be read. If a mail filter changed it, open it and copy the address from there.',
    'bad-limit': 'Its number is out of range: hold at 1 to 100, or roll 1 to 25 times.',
  } satisfies Record<HandInFault, string>,

  results: 'Results',
  waiting: 'Every strategy plays every other, and the results appear here.',
  finished: (games: string, seed: string) =>
    `${games} games for each pair, with the seed “${seed}”.`,
  stopped: (pairs: number) =>
    `Stopped after ${pairs === 1 ? '1 pair' : `${pairs} pairs`}, so not all have met the same opponents.`,
  leftOut: 'is left out.',
  deadlock: (pairs: string) =>
    `These can never finish a game, since neither scores, and did not count: ${pairs}.`,
  pair: (a: string, b: string) => `${a} against ${b}`,
  winRate: 'Win rate',
  interval: '95% interval',
  exact: 'Exact',
  noExact:
    'Code that uses turnNumber, random numbers or a memory has no exact value, so only the other pairs show one.',
  open: 'Open a strategy for its turn scores, where it holds, and each opponent.',
  csv: 'Download CSV',
  columns: [
    'Strategy',
    'Opponent',
    'Games',
    'Wins',
    'Win rate',
    '95% from',
    '95% to',
    'Exact',
    'Seed',
    'Error',
  ],
  everyone: '(all)',
  opponent: 'Opponent',
  turnScores: 'Turn scores',
  turnSummary: (mean: string, empty: string) =>
    `${mean} points a turn on average. ${empty} of turns score nothing.`,
  share: (points: string, share: string) => `${points} points: ${share}`,
  whereHolds: 'Where it holds',
  ownScore: 'Own score',
  holdsAt: 'Holds at a pool of',
  sample: (score: number, opponentScore: number, pool: string) =>
    `At ${score}–${opponentScore} it holds at ${pool}.`,
};
