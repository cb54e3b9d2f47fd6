/** Who plays, and how. */
export interface Plan {
  people: string[];
  computers: number;
  level?: string;
  ownRules: boolean;
}

export default {
  menu: 'Menu',
  tagline: 'Dice under the full moon',
  nickname: 'Nickname',
  playHere: 'Play here',
  plan({ people, computers, level, ownRules }: Plan) {
    const named = people.slice(0, 3).join(', ');
    const sides = [
      people.length > 3 ? `${named} and ${people.length - 3} more` : named,
      computers > 1 ? `${computers} computers` : computers ? 'the computer' : '',
    ];
    const table = sides.filter(Boolean).join(' against ');
    return `${table}${level ? ` (${level})` : ''}${ownRules ? ', by your rules' : ''}`;
  },
  withFriends: 'With friends',
  setUp: (game: string) => `Set up ${game}`,
  code: 'Room code or link',
  join: 'Join',
  codeFaults: {
    'too-short': 'A room code has at least 2 characters.',
    'too-long': 'A room code has at most 40 characters.',
    'no-code-in-link': 'That link has no room code in it.',
  },
  paces: { normal: 'Normal pace', fast: 'Fast pace', instant: 'Instant' },
  more: 'More',
  doneToday: 'done for today',
  puzzles: 'Pig puzzles',
  realBowl: 'BoBing with real dice',
  party: 'BoBing party',
  classes: 'My classes',
  lab: 'Strategy lab',
  kept: 'Kept matches',
  check: 'Connection check',
  embedding: 'Put Dicebowl on your own page',
  exit: 'Exit',
  signedOut: 'You are signed out. Come back soon!',
  newVersion: 'A new version is ready.',
  update: 'Update',
  resume: (game: string) => `Resume ${game}`,
  score: (name: string, score: number) => `${name}: ${score}`,
  moreUnfinished: (count: number) => `${count} more to resume`,
  room: (code: string) => `Room ${code}`,
  forget: (code: string) => `Forget room ${code}`,

  setup: {
    players: 'Players',
    name: (seat: number) => `Name in seat ${seat}`,
    kind: (seat: number) => `Who plays seat ${seat}`,
    person: 'Person',
    computer: 'Computer',
    remove: (seat: number) => `Remove seat ${seat}`,
    addPerson: 'Add a person',
    addComputer: 'Add a computer',
    settings: 'Rules and settings',
    reset: 'Reset',
    undoReset: 'Undo the reset',
    start: 'Start',
  },
};
