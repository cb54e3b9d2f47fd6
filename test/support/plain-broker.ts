import express from 'express';
import { ExpressPeerServer } from 'peer';
import { listen } from './hosts.js';

/** A PeerServer as it is published, which does not relay. Answers with its URL. */
export async function plainBroker() {
  const app = express();
  const { server, origin } = await listen(app);
  app.use(ExpressPeerServer(server));
  return origin;
}
