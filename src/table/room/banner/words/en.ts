import type { Pause } from '../../../../room/types.js';

export default {
  pauses: {
    'host-away': 'Waiting for the host. If they stay away, another player takes over.',
    recovering: 'Gathering everyone’s copy of the game…',
    resume: 'Play goes on when everyone is back.',
    choosing: 'This game went on in two places.',
    'no-broker':
      'Paused: a player dropped out while the room service is out of reach, and may be playing on elsewhere.',
    'cut-off': 'Paused: this device has lost the other players. Check your connection.',
  } satisfies Record<Pause, string>,
  resume: 'Resume',
  noNewcomers: 'The room service is out of reach. Play goes on, but nobody can join for now.',
  away: (name: string) => `Waiting for ${name}, who is disconnected.`,
  leaderLeft: 'The host has left for good, so this game is over. Ask for a new link.',
  idle: (name: string) => `Waiting for ${name} to play.`,
  skip: 'Skip once',
  standIn: 'Let a computer play',
  diverged: 'Your copy of the game differed from the host’s, which now counts.',
  watching: 'You are watching. The host can give you a seat.',
  nextMatch: 'You are watching this match, and have a seat in the next.',
  stoodIn: 'A computer is playing for you.',
  takeBack: 'I’m back',
  wantsSeat: (name: string) => `${name} is watching.`,
  awaited: (ago: string, names: string) =>
    `This copy was last played ${ago}. Still away: ${names}.`,
  mayResume: 'They may have played further. Wait for them, or resume without them.',
  justNow: 'just now',
  choose: 'Choose the copy that counts. The other stays in Kept matches.',
  chooses: (name: string) => `${name} is choosing the copy that counts.`,
  copy: (name: string, rolls: number, ago: string) =>
    `${name}’s: ${rolls === 1 ? '1 throw' : `${rolls} throws`}, ${ago}`,
  chosen: (kept: number, aside: number) =>
    `Play goes on from the copy at throw ${kept}. The one at throw ${aside} was set aside, in its players’ Kept matches.`,
  passedOver: 'Your turns are being skipped.',
  asks: (member: string, name: string) => `${member} asks for a seat for ${name || 'one more'}.`,
  decline: 'Not now',
  declined: (name: string) => `The host has no seat for ${name || 'one more'} just now.`,
  rematchLeavesOut: (names: string) => `Another match now would leave out ${names}.`,
  playingAs: (name: string) => `You are here as ${name}.`,
  news: {
    exited: (name: string) => `${name} has left the room.`,
    removed: (name: string) => `${name} was removed from the room.`,
    runs: (name: string | undefined) =>
      name === undefined ? 'You are the host now.' : `${name} is the host now.`,
    standsIn: (name: string | undefined, owner: string) =>
      `${name === undefined ? 'You are' : `${name} is`} the host until ${owner} is back.`,
  },
  dismiss: 'Dismiss',
};
