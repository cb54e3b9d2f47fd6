import type { Link, LinkEvents } from '../network.js';

/** The same link, but that what happens on it before it has a listener is told afterwards. */
export function keptForLater(link: Link): Link {
  const missed: ((on: LinkEvents) => void)[] = [];
  let listener: LinkEvents | undefined;
  const flush = () => {
    while (listener && missed.length > 0) missed.shift()?.(listener);
  };
  const notify = (event: (on: LinkEvents) => void) => {
    missed.push(event);
    flush();
  };
  link.listen({
    message: (data) => notify((on) => on.message(data)),
    close: () => notify((on) => on.close()),
  });
  return {
    get binding() {
      return link.binding;
    },
    get path() {
      return link.path;
    },
    send: (text) => link.send(text),
    sendUnordered: (text) => link.sendUnordered(text),
    close() {
      listener = undefined;
      link.close();
    },
    listen(on) {
      listener = on;
      queueMicrotask(flush);
    },
  };
}
