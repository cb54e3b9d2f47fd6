export default {
  game: { name: 'High Die', blurb: 'One roll each.', levels: { normal: 'Computer' } },
  rules: 'The highest die wins.',
  roll: 'Roll',
  over: 'All have rolled',
};
