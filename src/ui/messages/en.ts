export default {
  die: { face: (n: number) => `Die showing ${n}`, rolling: 'Die rolling', lit: ', highlighted' },
  suggestedNames:
    'Jade Rabbit,Osmanthus,Lantern,Mooncake,Pomelo,Lotus,Firefly,Persimmon,Moonbeam,Lucky Koi'.split(
      ',',
    ),
  sentences: (sentences: readonly string[]) => sentences.join(' '),
  list: (names: readonly string[]) => names.join(', '),
  you: 'You',
  computer: 'Computer',
  computerNumber: (n: number) => `Computer ${n}`,
  playerNumber: (n: number) => `Player ${n}`,
  presence: { here: 'Connected', weak: 'Weak connection', away: 'Disconnected' },
  left: 'Left the match',
  nameTaken: (name: string) => `${name} is at the table already. Choose another name.`,
  hasLeft: (name: string) => `${name} has left the match.`,
  seal: 'Seal',
  marks: { unwitnessed: 'Not witnessed', redone: 'Made anew' },
  sound: 'Sound',
  language: 'Language',
  pace: 'Pace',
  large: 'Large text',
  night: 'Night theme',
  yourTurn: 'Your turn',
  close: 'Close',
  loading: 'Loading…',
  loadFailed:
    'This part could not be loaded. Check your connection, then try again or reload the page.',
  tryAgain: 'Try again',
  badAttribute: (name: string, value: string, allowed: string) =>
    `${name}="${value}" is not valid. Allowed: ${allowed}`,
  storage: {
    blocked: 'This browser blocks storage, so the game is not being saved.',
    full: 'This device’s storage is full, so the game is not being saved.',
    unreadable: 'An earlier saved game could not be read. It has been left as it was.',
  },
  refusals: {
    'not-your-turn': 'It is not your turn.',
    'not-host': 'Only the host can do that.',
    'not-playing': 'No game is being played just now.',
    'too-few-players': 'More players are needed to start.',
    stale: 'The game has moved on. Try again.',
    'match-full': 'This match has reached its limit of 50,000 entries. Start a new one.',
    'table-full': 'The table is full.',
    'bad-name': 'A name can have at most 24 characters.',
    'blank-name': 'A name needs at least one character that can be seen.',
    'bad-setting': 'Those settings do not fit this game.',
    'bad-dice': 'A throw is six dice, each from 1 to 6.',
    'chat-too-long': 'A message can have at most 500 characters.',
    'chat-too-fast': 'Slow down: at most 5 messages a second.',
  },

  fileSheet: {
    title: 'Keep the file',
    why: 'This app’s browser may not download files. You can take it with you in another way.',
    share: 'Share the file',
    copy: 'Copy its text',
    download: 'Try to download',
    downloadPicture: 'Download the picture',
    pressPicture: 'Press and hold the picture to send or save it.',
    pictureNotShared: 'It could not be shared. Download it instead.',
    copied: 'Copied. Paste it into a note or a chat.',
    notCopied: 'It could not be copied. Select the text below and copy it.',
    notShared: 'It could not be shared. Copy its text instead.',
  },

  playerList: {
    standings: 'Standings',
    page: (page: number, pages: number) => `Page ${page} of ${pages}`,
  },

  pasteBox: {
    summary: 'Paste a list of names',
    label: 'Names from a chat or a spreadsheet',
    found: (names: string[]) =>
      `${names.length === 1 ? '1 name' : `${names.length} names`}: ${names.join(' · ')}`,
    seat: 'Seat them',
    tooMany: (names: number, room: number) =>
      `That is ${names} names, and there is room for ${room}.`,
    faults: {
      empty: 'There are no names in this.',
      'too-long': 'This is too long for a list of names.',
      columns: 'Which column has the names? Put “Name” above it, or one name on each line.',
      quotes: 'A quotation mark is not closed, or stands in the middle of a name.',
    },
  },
};
