/** Stands in for webrtc-adapter in the browser builds: see `alias` in targets.ts. */
export default { browserDetails: { browser: 'unknown' } };
