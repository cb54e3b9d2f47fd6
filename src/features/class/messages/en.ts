const some = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;

export default {
  intro: 'A class keeps its pupils, their strategies and its results together, on this device.',
  firstName: 'My first class',
  class: 'Class',
  newClass: 'New class',
  newName: 'Name of the new class',
  add: 'Add the class',
  name: 'Name of the class',
  rename: 'Rename',
  nameFaults: {
    unnamed: 'Give the class a name, such as 7B.',
    taken: 'Another class has that name.',
  },
  storage: 'This browser’s storage is blocked, full or damaged, so that could not be done.',

  playHere: 'Play here',
  withPhones: 'With phones',
  rules: 'Rules',
  pupils: 'Pupils',
  here: (here: number, all: number) => (here < all ? `${here} of ${all} here` : String(all)),
  aboutAbsent: 'Untick those who are away today. They stay in the list.',
  remove: (name: string) => `Remove ${name}`,
  removed: (name: string) => `${name} is off the list.`,
  replaced: 'The list was replaced.',
  undo: 'Undo',
  openLab: (strategies: number): string =>
    strategies > 0
      ? `Open the lab (${some(strategies, 'strategy', 'strategies')})`
      : 'Open the lab',

  results: 'Results',
  noResults: 'This class’s games and round robins will be listed here, by date.',
  showAll: (results: number) => `Show all ${results}`,
  roundRobin: 'Round robin',
  unfinished: 'unfinished',
  first: (names: string) => `${names} came first`,
  tie: (count: number) => `${count} share first place`,
  open: 'Open',
  resume: 'Resume',

  export: 'Export the class',
  columns: ['Class', 'What', 'Date', 'Name', 'Place', 'Score', 'Win rate', 'Code'],
  pupil: 'Pupil',
  strategy: 'Strategy',

  renameOrDelete: 'Rename or delete',
  delete: 'Delete the class',
  confirmDelete: (
    name: string,
    { pupils, strategies, results }: Record<'pupils' | 'strategies' | 'results', number>,
  ) =>
    `Delete ${name}, with ${some(pupils, 'pupil')}, ${some(strategies, 'strategy', 'strategies')} and ${some(results, 'result')}? Export it first if you may want them again.`,
  deleteForGood: 'Delete for good',
  cancel: 'Cancel',
};
