export default {
  title: 'Connection check',
  checking: 'Checking…',
  again: 'Check again',
  copy: 'Copy a link to this check',
  copied: 'Link copied',
  results: { works: 'Works', local: 'Local only', fails: 'Fails', 'not-set': 'Not set up' },
  services: {
    webrtc: ['This browser (WebRTC)', 'Carries the game between devices.'],
    broker: ['Room service (broker)', 'Introduces the players to each other.'],
    stun: ['Direct route (STUN)', 'Reaches players on other networks.'],
    relay: ['Relay (TURN)', 'For networks that block direct routes, as mobile data may.'],
  },
  verdicts: {
    'no-webrtc': 'Rooms cannot work here. Open this page in Safari, Chrome or Firefox.',
    'no-broker': 'Rooms cannot open: the room service is down, or blocked where you are.',
    anywhere: 'All set on this device. Friends in other countries should run this check too.',
    mostly: 'You can play with most friends. If someone cannot join:',
    nearby: 'You can play with friends on the same Wi-Fi, but probably not with those elsewhere.',
  },
  advice: {
    network: 'Switch between Wi-Fi and mobile data, or turn a VPN off or on.',
    'other-host': 'Let someone on another network open the room.',
    'add-relay': 'Ask whoever runs this site to add a relay that every player’s country can reach.',
    'mend-relay': 'Tell whoever runs this site that its relay does not work from where you are.',
    'own-broker': 'If it lasts, ask whoever runs this site for a room service that you can reach.',
  },
};
