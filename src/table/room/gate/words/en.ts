export default {
  title: 'Come and play',
  another: 'Add a player',
  name: 'Your name',
  join: 'Join',
  privacy: 'Players connect directly, so they can see each other’s IP addresses.',
};
