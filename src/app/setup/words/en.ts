export default {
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
  start: 'Start',
};
