import type { Failure, Trouble } from '../../../room/types.js';
import type { Pause } from '../../../room/types.js';

/** What happened, and what to do about it. */
type Problem = [title: string, advice: string];

export default {
  fullStop: '. ',
  cancel: 'Cancel',
  room: (code: string) => `Room ${code}`,

  duplicate: {
    title: 'You are already in this room',
    advice: 'It is open in another tab. Move your seat here, or join as someone else.',
    continueAs: (name: string) => `Continue as ${name}`,
  },
  joinAnew: 'Join as someone new',
  waiting: {
    title: 'Waiting to be let in',
    advice: 'The host has been asked. With the room’s link or QR code you would not need to wait.',
  },
  update: {
    button: 'Update this page',
    reloading: 'Updating…',
    current:
      'This page is up to date, so it is the host’s that needs updating. Ask them to reload it.',
    failed: 'The update could not be fetched. Check your connection, and try again.',
  },
  connecting: 'Connecting…',
  fetching: 'Catching up with the game…',
  stillTrying: 'Still trying. You will be let in as soon as it works.',
  retry: 'Try again',
  reload: 'Reload the page',
  check: 'Check my connection',
  problems: {
    'not-open': [
      'This room is not open yet',
      'The host is away. Ask them to open Dicebowl again, and keep this page open.',
    ],
    broker: [
      'The room service cannot be reached',
      'It introduces players to each other. Check your connection, or try another network.',
    ],
    'no-route': [
      'No route to the host',
      'The room is open, but your two networks will not connect. Try Wi-Fi in place of mobile data or the other way round, and switch any VPN off or on. Between countries it may take a relay: ask the site’s owner for one.',
    ],
    offline: [
      'Rooms need a connection',
      'This device is offline. Games on this device still work.',
    ],
    'no-webrtc': [
      'Open this link in a real browser',
      'This one has no WebRTC, which rooms need. In a chat app, tap ··· and “Open in browser”, or copy the link into Safari, Chrome or Firefox.',
    ],
    version: [
      'The host has another version of Dicebowl',
      'Whoever has the older one must update. Seats and scores are kept.',
    ],
    unproven: [
      'Your saved seat does not fit this room',
      'Another room may have this code now. Try again later, or join this one as someone new.',
    ],
    'turned-away': [
      'The host did not let you in',
      'Others may be using the same code. Check it, or ask your friends for their invitation link.',
    ],
    locked: ['This room is locked', 'Ask the host to unlock it, then try again.'],
    removed: ['The host removed you from this room', 'You can still join or open another room.'],
    exited: ['You have left this room', 'Join again to play as someone new.'],
    'room-full': ['This room is full', 'A room holds 48 people. Try again when someone has left.'],
    'other-game': [
      'This room is playing another game',
      'This page cannot show it. Ask the host to switch game or to send you their link.',
    ],
    moved: ['Your seat moved to another tab', 'Carry on there, or bring it back here.'],
    dropped: [
      'The host disconnected this device',
      'It sent too many messages that the host could not accept. Reload the page to try again.',
    ],
    'bad-host': [
      'The host’s messages make no sense',
      'Ask the host to reload their page, then try again.',
    ],
    unfair: [
      'The host failed a fairness check',
      'This device has stopped playing. Keep the record, and open a new room with another host.',
    ],
  } satisfies Record<Trouble | Failure | 'offline', Problem>,
  unfairHost: (host: string, entry: number) =>
    `${host} sent a move or roll (entry ${entry}) that does not pass this device’s checks.`,
  downloadRecord: 'Download my record',

  standInFor: (name: string) => `Let a computer play for ${name}`,
  notSaving: 'Not saving: this browser’s storage is blocked or full, so a reload loses your seat.',
  unreadable: 'Your saved copy of this room’s match could not be read. It was left as it is.',
  throwUntilBack: 'Throw until back',
  passOver: 'Skip until back',

  lobby: {
    howToPlay: (game: string) => `How to play ${game}`,
    isNew: 'This room is new: nobody else is here yet.',
    connected: 'Connected',
    players: 'Players',
    seats: 'Seats',
    limit: 'Limit seats',
    fewerSeats: 'Fewer seats',
    moreSeats: 'More seats',
    free: (seats: number) => (seats === 1 ? '1 seat free' : `${seats} seats free`),
    unseat: (name: string) => `Take ${name} off the table`,
    game: 'Game',
    settings: 'Settings',
    start: 'Start',
    moveUp: (name: string) => `Move ${name} up`,
    leavesOut: (names: string) => `This match would leave out ${names}.`,
    startAnyway: 'Start anyway',
    cuts: (seats: number, names: string) =>
      `That game seats ${seats}, which would leave out ${names}.`,
    switchAnyway: 'Switch anyway',
    needs: (players: number) => `It takes ${players} to play. Invite someone, or add a computer.`,
    waiting: (host: string) => `Waiting for ${host} to start`,
  },
  add: {
    computer: 'Add a computer',
    level: 'Computer’s level',
    person: 'Add a player on this device',
    name: 'Their name',
    ask: 'Ask the host',
    asked: (names: string) =>
      `The table is full. The host has been asked for a seat for ${names || 'one more'}.`,
    submit: 'Add',
  },

  evening: {
    summary: 'Title and time',
    title: 'Title',
    example: 'Mid-Autumn',
    time: 'Time',
    from: 'Invited by',
  },
  tally: {
    title: 'The evening’s tally',
    after: (matches: number) => `After ${matches === 1 ? '1 game' : `${matches} games`}`,
    player: 'Player',
    wins: 'Wins',
    prizes: 'Prizes',
    worth: 'Worth',
  },

  invite: {
    title: 'Invite friends',
    code: 'Room code',
    link: 'Invitation link',
    copy: 'Copy link',
    copied: 'Link copied',
    notCopied: 'Could not copy. Select the link and copy it yourself.',
    share: 'Share',
    qr: 'QR code of the invitation',
    network: 'This link is for this network only: friends must be on the same Wi-Fi.',
    computer: 'This link works on this computer only.',
    screen: 'Open on a big screen',
  },

  chat: {
    title: 'Chat',
    unread: (lines: number) => `Chat, ${lines} unread`,
    empty: 'No messages yet. They are not kept after you leave.',
    message: 'Message',
    unsent: 'Goes out when the host is back',
    send: 'Send',
  },

  people: {
    title: 'People',
    host: 'Host',
    you: 'You',
    paths: { direct: 'Direct', relayed: 'Through the server' },
    watcher: 'Watching',
    screen: 'Big screen',
    skipped: 'Skipped until back',
    stoodIn: 'A computer is playing',
    thrownFor: 'Thrown for until back',
    confirmUnseat: (name: string) => `Take ${name} off the table?`,
    locked: 'The room is locked, so nobody new can join.',
    with: (name: string) => `With ${name}`,
    seat: 'Add a seat',
    seatFor: (name: string) => `Add a seat for ${name}`,
    giveSeat: (name: string) => `Give them ${name}’s seat`,
    handOver: 'Make host',
    remove: 'Remove',
    confirmRemove: (name: string) => `Remove ${name} from this room?`,
    forfeit: 'Remove, and put their prizes back',
    rename: 'Change my name',
    save: 'Save',
    notMe: (name: string) => `Not ${name}?`,
    notMeHint: 'Lets someone else join on this device.',
    leave: 'Leave',
    confirmLeave: 'Leave this room for good, and give up your seat?',
    lock: 'Lock the room',
    lockHint: 'Nobody new can join. Members can still return.',
    reclaim: 'Take hosting back',
    toLobby: 'Back to the lobby',
    confirmLobby: 'End this match for everyone and go back to the lobby?',
  },

  leaving: {
    title: 'Leave the table?',
    menu: 'Back to the menu',
    menuHint: 'Your seat is kept, and the menu brings you back.',
    exit: 'Exit',
    exitHint: 'Leaves the room for good and signs your nickname out.',
  },

  gate: {
    invites: (host: string, game: string) =>
      host ? `${host} invites you to play ${game}` : `Come and play ${game}`,
    missing: 'Type your name, so that the others know who you are.',
    title: 'Come and play',
    another: 'Add a player',
    name: 'Your name',
    join: 'Join',
    privacy: 'Players connect directly, so they can see each other’s IP addresses.',
  },

  banner: {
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
    unreached:
      'Someone is trying to join, but your two networks will not connect. One of you can switch between Wi-Fi and mobile data, or the site’s owner can add a relay.',
    noNewcomers: 'The room service is out of reach. Play goes on, but nobody can join for now.',
    away: (name: string) => `Waiting for ${name}, who is disconnected.`,
    leaderLeft: 'The host has left for good, so this game is over. Ask for a new link.',
    idle: (name: string) => `Waiting for ${name} to play.`,
    skip: 'Skip once',
    standIn: 'Let a computer play',
    diverged: 'Your copy of the game differed from the host’s, which now counts.',
    watching: 'You are watching. The host can give you a seat.',
    nextMatch: 'You are watching this match, and have a seat in the next.',
    throwFor: 'Throw for them',
    thrownFor: (name = 'you') => `Throws are being made for ${name}.`,
    stoodIn: (name = 'you') => `A computer is playing for ${name}.`,
    wereYouPlaying: 'Were you playing on another device?',
    iAm: (name: string) => `I’m ${name}`,
    seatAsked: (name: string) => `The host has been asked for ${name}’s seat.`,
    asksBack: (member: string, name: string) =>
      `${member} asks for ${name}’s seat, which is empty.`,
    takeBack: (name?: string) => (name === undefined ? 'I’m back' : `${name} is back`),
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
    passedOver: (name?: string) =>
      `${name === undefined ? 'Your' : `${name}’s`} turns are being skipped.`,
    wantsIn: (names: string, count: number) =>
      `${names} ${count === 1 ? 'has' : 'have'} the room’s code and ${count === 1 ? 'asks' : 'ask'} to join.`,
    letIn: 'Let in',
    letOneIn: (name: string) => `Let ${name} in`,
    letAllIn: (count: number) => (count === 2 ? 'Let both in' : `Let all ${count} in`),
    others: (count: number) => `${count} others`,
    turnAway: 'Turn away',
    turnOneAway: (name: string) => `Turn ${name} away`,
    outdated: 'Someone with a newer version of Dicebowl cannot join until you update.',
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
  },

  cheers: {
    title: 'Cheers',
    cheers: { bravo: 'Bravo!', luck: 'Good luck!', wow: 'Wow!', close: 'So close!' },
    said: (name: string, cheer: string) => `${name}: ${cheer}`,
  },

  connectionCheck: {
    title: 'Connection check',
    checking: 'Checking…',
    again: 'Check again',
    copy: 'Copy a link to this check',
    copied: 'Link copied',
    results: { works: 'Works', local: 'Local only', fails: 'Fails', 'not-set': 'Not set up' },
    services: {
      webrtc: ['This browser (WebRTC)', 'Carries the game between devices.'],
      broker: ['Room service (broker)', 'Introduces the players to each other.'],
      stun: ['Direct route (STUN)', 'Reaches players on other networks.'],
      relay: ['Relay', 'For networks that block direct routes, as mobile data may.'],
    },
    verdicts: {
      'no-webrtc': 'Rooms cannot work here. Open this page in Safari, Chrome or Firefox.',
      'no-broker': 'Rooms cannot open: the room service is down, or blocked where you are.',
      anywhere: 'All set on this device. Friends in other countries should run this check too.',
      mostly: 'You can play with most friends. If someone cannot join:',
      nearby: 'You can play with friends on the same Wi-Fi, but probably not with those elsewhere.',
    },
    advice: {
      network: 'Switch between Wi-Fi and mobile data, or turn a VPN off or on.',
      'other-host': 'Let someone on another network open the room.',
      'add-relay':
        'Ask whoever runs this site to add a relay that every player’s country can reach.',
      'mend-relay': 'Tell whoever runs this site that its relay does not work from where you are.',
      'own-broker':
        'If it lasts, ask whoever runs this site for a room service that you can reach.',
    },
  },

  bigScreen: {
    scan: 'Scan to join',
    locked: 'This room is locked',
    lockedHint: 'Nobody new can join.',
  },
};
