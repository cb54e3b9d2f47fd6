export default {
  rules: 'Rules',
  scoreboard: 'Scoreboard',
  settings: 'Settings',
  results: 'Results',
  fairDice: 'Fair dice',
  fairDiceMarked: (n: number) => `Fair dice: ${n} marked`,
  unfair: (host: string) => `The dice of the host, ${host}, failed this device’s check.`,
  turnOf: (name: string) => `${name}’s turn`,
  playAgain: 'Play again',
  hostDecides: 'Waiting for the host',
  restarted: 'A new match has begun. The unfinished one can be downloaded from Settings.',
  notSaving: 'Not saving',
};
