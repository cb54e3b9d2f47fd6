export default {
  title: 'Put Dicebowl on your page',
  lead: 'One script and one element. Every example here is live: play it, then copy its code.',
  play: 'Play Dicebowl',
  language: 'Language',
  copy: 'Copy the code',
  copied: 'Copied.',
  notCopied: 'Could not copy. Select the code and copy it by hand.',
  more: 'Every attribute, method and event is in docs/embedding.md in the Dicebowl source.',
  examples: {
    bobing: {
      title: 'A table, ready to play',
      text: 'Your reader throws against three computers. Write dicebowl-pig for Pig, or dicebowl-app for both games with their menu.',
    },
    prizes: {
      title: 'Your prizes, and who won them',
      text: 'Give the game your people and your prizes. The page keeps its own list of winners, which fills as they throw.',
    },
    opponent: {
      title: 'A Pig opponent of your own',
      text: 'A strategy is one function, asked before each of the computer’s rolls. This one gambles when it is behind.',
    },
    room: {
      title: 'One room for all your readers',
      text: 'Everyone who opens your page and gives a name sits at the same table. The code below was made just now, so it is yours.',
    },
    theme: {
      title: 'Your colours, and a scoreboard',
      text: 'A few CSS properties match the game to your page. A scoreboard can stand anywhere on it.',
    },
    iframe: {
      title: 'Where scripts are not allowed',
      text: 'Many blogs strip scripts but keep an iframe. The game’s settings go in its address.',
    },
  },
};
