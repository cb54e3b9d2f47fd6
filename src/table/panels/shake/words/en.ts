export default {
  shake: 'Shake to throw',
  refused:
    'This device did not allow its motion to be read. Close the browser, open the game again and allow it.',
};
