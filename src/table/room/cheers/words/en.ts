export default {
  title: 'Cheers',
  cheers: { bravo: 'Bravo!', luck: 'Good luck!', wow: 'Wow!', close: 'So close!' },
  said: (name: string, cheer: string) => `${name}: ${cheer}`,
};
