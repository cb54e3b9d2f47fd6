const game = document.querySelector('#shop');
const { prizeNames } = JSON.parse(game.getAttribute('settings'));

function listWinners() {
  const items = game.view.players.flatMap(({ name, prizes }) =>
    Object.entries(prizes)
      .filter(([, count]) => count > 0)
      .map(([tier, count]) => {
        const item = document.createElement('li');
        item.textContent = `${name}: ${prizeNames[tier]} × ${count}`;
        return item;
      }),
  );
  document.querySelector('#winners').replaceChildren(...items);
}

game.addEventListener('dicebowl-change', listWinners);
listWinners();
