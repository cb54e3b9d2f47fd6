export default {
  scan: 'Scan to join',
  locked: 'This room is locked',
  lockedHint: 'Nobody new can join.',
};
