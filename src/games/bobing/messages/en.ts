import { game } from '../about.js';
import type { Rank, Tier } from '../rules/ranks.js';
import type { Who } from '../../../table/board/props.js';
import { amountOf } from '../board/money.js';
import { roughly } from '../board/roughly.js';
import { hanzi } from '../board/hanzi.js';
import { numbered } from '../board/numbered.js';
import type { Mark } from '../../../client/snapshot.js';
import type { HouseRule } from '../rules/settings.js';

const does = (who: Who, verb: string) => `${who.name} ${verb}${who.you ? '' : 's'}`;
const whom = (who: Who) => (who.you ? 'you' : who.name);
const many = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** What is said of the top prize, under either of its names. */
const topPrize = (name: string) => ({
  holder: `Holds the ${name}`,
  untilZhuangyuan: `Play on for a ${name}`,
  holds: (who: Who) => `${does(who, 'hold')} the ${name}`,
  keeps: (who: Who) => `${does(who, 'keep')} the ${name}`,
  champion: (who: Who) => `${does(who, 'win')} the ${name}!`,
  noChampion: `Nobody won the ${name}`,
});

const number = (value: number) => value.toLocaleString('en');
const amount = (value: number) => amountOf(value, 'en');

const laps = (count: number) => (count === 1 ? '1 lap' : `${count} laps`);

function time(seconds: number): string {
  const { count, unit } = roughly(seconds);
  return `${count} ${{ seconds: 's', minutes: 'min', hours: 'hours' }[unit]}`;
}

export default {
  game,
  hanzi,
  tiers: {
    zhuangyuan: 'ZhuangYuan',
    bangyan: 'BangYan',
    tanhua: 'TanHua',
    jinshi: 'JinShi',
    juren: 'JuRen',
    xiucai: 'XiuCai',
  } satisfies Record<Tier, string>,
  ranks: {
    chajinhua: 'ChaJinHua',
    liubeihong: 'LiuBeiHong',
    biandijin: 'BianDiJin',
    liubeihei: 'LiuBeiHei',
    wuwang: 'WuWang',
    wuzidengke: 'WuZiDengKe',
    sidianhong: 'SiDianHong',
    duitang: 'DuiTang',
    twotriples: 'Two triples',
    sanhong: 'SanHong',
    sijin: 'SiJin',
    erju: 'ErJu',
    yixiu: 'YiXiu',
    none: 'No reward',
  } satisfies Record<Rank, string>,
  throw: 'Throw',
  welcome: 'Red 4s win. Good luck!',
  realWelcome: 'Throw your dice, then tap what they show.',
  players: 'Players',
  prizesLeft: 'Prizes left',
  left: (count: number) => (count ? `${count} left` : 'Gone'),
  /** The throws that win the lesser prizes, as briefly as can be. */
  throws: {
    duitang: '1 to 6',
    twotriples: '3 + 3',
    sanhong: 'Three 4s',
    sijin: 'Four alike',
    fourTwos: 'Four 2s',
    erju: 'Two 4s',
    yixiu: 'One 4',
  },
  amount,
  packet: (value: number) => `a red packet of ${amount(value)}`,
  next: (name: string) => `Next: ${name}`,
  turnIn: (throws: number) => (throws === 1 ? 'You are next' : `Your turn in ${throws} throws`),
  minutesLeft: (minutes: number) => `${minutes} min left`,
  thrownFor: (name: string) => `Thrown for ${name}`,
  prizes: (count: number) => many(count, 'prize'),
  winningThrows: (count: number) => many(count, 'winning throw'),
  unclaimed: 'Unclaimed: four 4s would take it',
  toBeat: 'To beat',
  ...topPrize('ZhuangYuan'),
  /** In the place of the above, for a reader who knows the prizes by number. */
  ordinal: {
    tiers: numbered(['1st', '2nd', '3rd', '4th', '5th', '6th'], ' prize'),
    ...topPrize('1st prize'),
  },
  lastLap: (throws: number) => `Last lap · ${many(throws, 'throw')} left`,
  lapsLeft: (laps: number) => `${laps} laps left`,
  quick: 'Quick finish',
  threw: (who: Who, dice: string, result: string) => `${who.name} threw ${dice}: ${result}`,
  wins: (who: Who, prizes: string) => `${does(who, 'win')} ${prizes}`,
  takes: (who: Who, prize: string, from: Who) => `${does(who, 'take')} ${prize} from ${whom(from)}`,

  takesAll: (who: Who) => `${does(who, 'take')} everything`,
  noneLeft: (prize: string) => `No ${prize} left`,
  out: 'Out of the bowl',
  misses: (who: Who) => `${who.name} will miss a turn`,
  undone: 'Taken back',
  shared: 'The prizes left were shared out',
  joins: (who: Who) => `${does(who, 'join')} the table`,
  skipped: 'A turn was skipped',
  cleared: 'The host cleared the scoreboard',
  stop: '. ',

  keypad: {
    keypad: 'What the dice show',
    entered: (faces: string, left: number) => `${faces}. ${left} to go`,
    erase: 'Erase the last die',
    nothing: 'Nothing',
    out: 'Out of the bowl',
    undo: 'Undo',
    undoThrow: (name: string) => `Undo the throw by ${name}`,
    undoEnd: 'Undo the ending',
    undoSharing: 'Undo the sharing',
    prompt: 'Tap the six dice, in any order.',
  },

  sheets: {
    time,
    about: (seconds: number) => `about ${time(seconds)}`,
    offer: {
      smallGone: 'The small prizes have gone. What now?',
      lastLaps: (count: number) => (count === 1 ? 'Last lap' : `Last ${count} laps`),
      playOn: 'Play on',
    },
    rules: {
      primer:
        'On your turn, throw six dice. Match the dice beside a prize to win it. The top prize goes to the best throw of the game.',
      intro:
        'Take turns to throw six dice into the bowl. A throw counts as the first row below that it fits. Red 4s are what you want.',
      free: 'This is free play: there are no prizes and no end. The scoreboard lists every throw.',
      prizes: [
        'A throw takes one prize of its tier, while any are left.',
        'The ZhuangYuan is only held until the end. A higher throw takes it over, and a tie leaves it with whoever threw first.',
        'When the other prizes are gone and someone holds the ZhuangYuan, everyone gets one last throw. Its holder then wins the game.',
      ],
      limit: (count: number) => `This game has a limit of ${laps(count)}.`,
      minutes: (count: number, real: boolean) =>
        `After ${many(count, 'minute')} of play, this game ends with ${real ? 'a last lap' : 'a quick finish'}.`,
      ranks: (ruleSet: string) => `Ranks · ${ruleSet}`,
      inPool: (count: number) => `${count} in the pool`,
      odds: (ways: number, all: number) => `${number(ways)} of ${number(all)}`,
      oneIn: (throws: number) => `1 in ${number(throws)}`,
      shapes: {
        chajinhua: 'Four 4s and two 1s',
        liubeihong: 'Six 4s',
        biandijin: 'Six 1s',
        liubeihei: 'Six 2s, 3s, 5s or 6s',
        wuwang: 'Five 4s',
        wuzidengke: 'Five alike, not 4s',
        sidianhong: 'Four 4s',
        duitang: 'One of each',
        twotriples: 'Three of one face and three of another',
        sanhong: 'Three 4s',
        sijin: 'Four alike, not 4s',
        erju: 'Two 4s',
        yixiu: 'One 4',
        none: 'Anything else',
      } satisfies Record<Rank, string>,
      simpleShapes: { liubeihei: 'Six 6s', wuzidengke: 'Five 6s', sijin: 'Exactly four 2s' },
      ties: 'Within a ZhuangYuan rank, the higher sum of the other dice wins. Among six alike, the higher face does.',
      inForce: 'House rules in force',
      noneInForce: 'None. The host can turn some on in the set-up.',
      real: 'This table throws real dice, and someone enters each throw. If a die leaves the bowl, the throw is void.',
      lookup: 'What did I throw?',
      unofficial: 'Families play in different ways, and no set of rules is official.',
    },
    ruleSets: { traditional: 'Traditional', simple: 'Simple' },
    houseRules: {
      combinedPrizes: [
        'Combined prizes',
        'Four or five alike also take a XiuCai for one 4 beside them, or a JuRen for two.',
      ],
      latestCounts: [
        'Latest throw counts',
        'A player’s newest ZhuangYuan replaces their earlier one, even when it is lower.',
      ],
      sixesFirst: ['Six alike first', 'Six alike beat four 4s with two 1s.'],
      faceFirst: [
        'Face first',
        'Between five alike, the repeated face decides before the odd die.',
      ],
      chase: [
        'Chase',
        'With no BangYan left, a run of 1 to 6 takes one from the last other player to win one.',
      ],
      takeAll: [
        'Six reds take all',
        'Six 4s take the ZhuangYuan and every prize left, and end the game.',
      ],
      twoTriples: ['Two triples', 'Three of one face and three of another win a BangYan.'],
      fourAlikeFirst: ['Four alike first', 'Four alike win the TanHua, and three 4s the JinShi.'],
    } satisfies Record<HouseRule, [string, string]>,
    switches: {
      outMissesTurn: [
        'Out of the bowl costs a turn',
        'Whoever throws a die out of the bowl also misses their next turn.',
      ],
      untilZhuangyuan: [
        'Until a ZhuangYuan',
        'If the laps run out with no ZhuangYuan, play goes on until one is thrown, and then for one last lap.',
      ],
      firstWins: [
        'The first ZhuangYuan wins',
        'The first ZhuangYuan thrown wins at once, with no last lap.',
      ],
    } satisfies Record<string, [string, string]>,
    scoreboard: {
      throws: 'Throws',
      empty: 'No throws yet.',
      range: (from: number, to: number, all: number) =>
        `${number(from)}–${number(to)} of ${number(all)}`,
      newest: 'Newest',
      newer: 'Newer',
      older: 'Older',
      oldest: 'Oldest',
      marks: {
        unwitnessed: 'Not witnessed',
        redone: 'Thrown again under a new host',
      } satisfies Record<Mark, string>,
      clear: 'Clear the scoreboard',
      confirmClear: 'Clear every throw from the scoreboard, for everyone?',
      yesClear: 'Clear',
    },
    options: {
      autoThrow: 'Auto-throw',
      autoThrowHint: 'This device throws for you when your turn comes.',
      ordinals: '1st to 6th prize',
      ordinalsHint:
        'Number the prizes on this device, as in the Philippines. The ZhuangYuan is the 1st prize.',
      keys: 'Keys: 1 to 6 for the dice, 0 for nothing, X for out of the bowl, U to undo.',
      quickHint:
        'The remaining throws are made in turn with the same fair dice, and only those that win are shown.',
      quickFinish: 'Finish quickly',
      confirmQuick: 'Make all the remaining throws now, for everyone?',
      yesQuick: 'Yes, throw them',
      latecomer: 'Seat a latecomer',
      name: 'Name',
      seat: 'Seat',
      seated: (name: string) => `${name} has a seat.`,
      noSeating: 'Nobody can be seated in the last lap.',
      end: 'End the game early',
      endHint: 'The holder wins the ZhuangYuan, and the prizes left can then be shared out.',
      when: 'When',
      now: 'Now',
      after: (count: number) => `After ${laps(count)}`,
      endGame: 'End the game',
      confirmEnd: (count: number): string =>
        count
          ? `Give everyone ${count === 1 ? 'one more throw' : `${count} more throws`}, then end?`
          : 'End the game now, for everyone?',
      yesEnd: 'Yes, end it',
    },
    results: {
      title: 'BoBing results',
      takingHome: 'Who takes what home',
      yours: 'You take home',
      nothing: 'Nothing',
      nothingYet: 'Nothing yet',
      unclaimed: 'Unclaimed',
      player: 'Player',
      total: 'Total',
      winningThrow: 'ZhuangYuan throw',
      worth: (value: number) => `Worth ${amount(value)}`,
      tierValue: (tier: string) => `${tier} value`,
      totalValue: 'Total value',
      shared: 'Shared out',
      share: 'Share what is left',
      confirmShare:
        'Hand out the prizes left, the best first, each to whoever has fewest? The ZhuangYuan is not shared.',
      yesShare: 'Yes, share them',
      typedIn: 'Real dice: the throws were typed in.',
      copy: 'Copy as text',
      copied: 'Copied. Paste it into your chat.',
      copyFailed: 'This browser would not copy. Select the text below and copy it yourself.',
      csv: 'Save as CSV',
      line: (name: string, prizes: string[]) => `${name}: ${prizes.join(', ')}`,
    },
    setup: {
      mode: 'Play',
      modes: { prizes: 'For prizes', free: 'Free play' },
      freeHint: 'No prizes and no end: just throw.',
      dice: 'Dice',
      kindsOfDice: { fair: 'On the screen', real: 'A real bowl' },
      realHint:
        'Throw your own dice and tap what they show. One phone can keep the score for everyone.',
      prizeValue: (tier: string) => `${tier}: value of one, if you like`,
      value: 'Value',
      readAs: (value: number) => `Read as ${amount(value)}.`,
      whichAmount: 'Which amount is this?',
      badValue: (max: number) =>
        `Enter an amount such as 12 or 1,200.50: two decimals at most, and up to ${number(max)}.`,
      pool: 'Prize pool',
      pools: { full: 'Full', short: 'Short', final: 'ZhuangYuan only', own: 'Own' },
      duration: (prizes: number, throws: number, seconds: number) =>
        `${prizes === 1 ? '1 prize' : `${prizes} prizes`}: about ${number(throws)} ${throws === 1 ? 'throw' : 'throws'}, or ${time(seconds)}.`,
      minutes: 'Minutes to play',
      prizeKind: 'Prizes',
      prizeKinds: { things: 'Mooncakes or gifts', packets: 'Red packets' },
      packetOf: (tier: string) => `${tier}: amount in one red packet`,
      amount: 'Amount',
      inAll: (value: number) => `${amount(value)} in all.`,
      ownPrizes: 'Prize names, counts and values',
      nameOf: (tier: string) => `${tier}: name of the prize`,
      countOf: (tier: string) => `${tier}: how many`,
      namePlaceholder: 'Mooncake',
      moreRules: 'Rules and house rules',
      ruleSet: 'Ranks',
      ruleSetHint: 'In the simple rules only 2s make four alike, and only 6s make five or six.',
      laps: 'Limit on laps',
      noLimit: 'No limit',
      badNumber: (min: number, max: number) => `Enter a whole number from ${min} to ${max}.`,
      badName: (max: number) => `A name can have at most ${max} characters.`,
    },
    cancel: 'Cancel',
  },
};
