export default {
  title: 'Kept matches',
  none: 'Matches that you play are kept here, on this device.',
  unreadable: (matches: number) =>
    `${matches === 1 ? 'One kept match' : `${matches} kept matches`} could not be read, and will be left alone.`,
  damaged: 'This match could not be read. It has been left as it was.',
  inRoom: 'With friends',
  won: (name: string) => `${name} won`,
  draw: (names: string) => `A draw: ${names}`,
  drawOfMany: (players: number) => `A draw between ${players} players`,
  noWinner: 'No winner',
  unfinished: (rolls: number) => `Unfinished, after ${rolls === 1 ? '1 roll' : `${rolls} rolls`}`,
  withLevel: (name: string, level: string) => `${name} (${level})`,
  score: (rounds: string) => `Score: ${rounds}`,
  players: (players: number) => `${players} players`,
  roundsWon: 'rounds won',
  record: {
    title: 'Your record at Pig',
    level: 'Against',
    won: 'Won',
    drawn: 'Drawn',
    lost: 'Lost',
    accuracy: (matches: number, latest: number) =>
      matches === 1
        ? `Accuracy in your last match: ${latest}%`
        : `Accuracy in your last ${matches} matches. The latest: ${latest}%`,
  },
  open: 'Open',
  resume: 'Resume',
  download: 'Download',
  delete: 'Delete',
  deleted: (days: number) => `Deleted. This can be undone for ${days} days.`,
  undo: 'Undo',
  recentlyDeleted: 'Recently deleted',
  erase: 'Delete for good',
  more: 'Show more',
  openRecord: 'Open a record file',
  checking: 'Checking the record…',
};
