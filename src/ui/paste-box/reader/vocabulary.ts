// What the words in a list suggest, in English and Chinese. Every test takes a cell as pasted.

/** No heading or remark is longer, and no pattern is tried on more. */
const MAX_WORDS = 120;

/** A cell in one width and case, without the decoration around it. */
export const fold = (cell: string): string =>
  cell
    .slice(0, MAX_WORDS)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .replace(/(\p{sc=Han}) (?=\p{sc=Han})/gu, '$1')
    .replace(/^[ *=~\-—–【[「]+|[ *=~\-—–】\]」:]+$/g, '');

const whole = (...patterns: string[]) => RegExp(`^(?:${patterns.join('|')})$`, 'u');
const anywhere = (english: string, chinese: string) =>
  RegExp(`\\b(?:${english})\\b|${chinese}`, 'u');

const PERSON =
  'player|guest|staff|employee|student|pupil|attendee|participant|member|invitee|learner|child|person';
const PERSON_ZH =
  '[员員]工|[学學][生员員]|[宾賓]客|[来來嘉][宾賓]|客人|玩家|人[员員]|成[员員]|同事|[职職][工员員]|[参參][加与與会會][者人][员員]?';

const HEADINGS = {
  first: whole(
    `(?:(?:${PERSON}|legal|preferred) )?(?:(?:first|given) ?names?|forenames?|first)`,
    '名',
  ),
  last: whole(`(?:(?:${PERSON}|legal) )?(?:(?:last|family) ?names?|surnames?|last)`, '姓氏?'),
  /** One person to a cell. */
  name: whole(
    `(?:(?:${PERSON}|your|display)(?:['’]?s)? ?)?(?:full ?)?name(?: ?\\d+| of (?:the )?(?:${PERSON}))?`,
    `(?:${PERSON})(?: ?\\d+)?|who|(?:last|surname)(?: name)?[, ]+(?:first|forename)(?: name)?|(?:first|forename)(?: name)?(?: and| &)? (?:last|surname)(?: name)?|what is your (?:full )?name\\?`,
    `(?:${PERSON_ZH}|[你您]的|中文)?(?:姓名|名字)\\d*`,
  ),
  /** Perhaps several to a cell. */
  names: whole(
    `(?:(?:${PERSON}) )?names|(?:${PERSON})s|people|children`,
    `(?:${PERSON_ZH})(?:名[单單]|\\d+)?|名[单單]`,
  ),
  table: whole(
    '(?:(?:assigned|dinner|reception|seating) )?(?:table|tbl)s?\\.?(?: ?(?:no\\.?|nr\\.?|num(?:ber)?|#|id|name|assign(?:ment|ed)|allocation))?',
    '(?:所在|安排|分配|餐)?[桌台臺檯枱席](?:[号號次位别別数數名]|[编編][号號]|位?安排|位[号號])?|第[几幾]桌',
  ),
  /** The names, where no other column has them. */
  alias: whole(
    '(?:nick|preferred|english|chinese) ?name',
    '[英中]文名字?|英文姓名|(?:微信)?[昵暱][称稱]',
  ),
  /** What may or may not stand for a table. */
  group: whole(
    '(?:seat(?:ing)?|group|team)(?: ?(?:no\\.?|number|#|\\d+))?',
    '座位[号號]?\\d*|[分小]?[组組][别別号號]?',
  ),
  reply: anywhere('rsvp|attending|attendance|coming|response', '是否[参參出]|出席|回[复覆]'),
  /** People, but perhaps not the ones who play. */
  companion: whole(
    '(?:plus[ -]?one|\\+1|partner|spouse|companion)(?: name)?',
    '(?:家[属屬]|同行人|配偶)(?:姓名)?',
  ),
  other: whole(
    '#|no\\.?|nr\\.?|s/?n|(?:.* )?(?:id|number|no\\.?|#|e-?mail|address|phone|date|code|notes?|status|count|size)',
    "(?:user|middle|company|parent|father|mother|guardian|teacher|class|course|school)(?:['’]s)? ?name",
    'serial|index|mobile|tel|age|gender|sex|dob|title|role|department|dept\\.?|company|city|section|class|grade(?: level)?|year|form',
    'period|homeroom|teacher|parent|score|meal(?: choice)?|diet(?:ary.*)?|remarks?|comments?|timestamp|duration|side|qty',
    '(?:quiz|test|exam|marks?|points|homework|assignment)(?: ?\\d+)?',
    '(?:序|[编編]|[学學]|工|座|考|[学學]籍|手[机機]|微信)[号號][码碼]?|部[门門]|[单單]位|公司|班[级級别別]|年[级級龄齡]|性[别別]',
    '.{0,4}(?:[电電][话話]|手[机機]|方式|[邮郵][箱件]|地址|日期|[时時][间間]|人[数數])|[备備][注註]|[职職][务務位称稱]|[岗崗]位',
    '[关關][系係]|[签簽][到名]|成[绩績]|[语語]文|[数數][学學]|英[语語]|[总總得]分|名次|[荤葷]素|民族|(?:家[长長]|父母|[监監][护護]人|老[师師])(?:姓名)?',
  ),
};
export type Heading = keyof typeof HEADINGS;

/** What a column with this heading holds. A second language or a note in brackets may follow. */
export function headingOf(cell: string): Heading | undefined {
  const text = fold(cell).replace(/^\d+[.、] ?(?=\D)/, '');
  const [first = ''] = text.split(/ ?[(/] ?| (?=\p{sc=Han})/u);
  const chinese = /^(\p{sc=Han}+) ?(?!.*id$)[a-z]/u.exec(text)?.[1] ?? '';
  const kinds = Object.keys(HEADINGS) as Heading[];
  return [...new Set([text, first, chinese])]
    .map((each) => kinds.find((kind) => each && HEADINGS[kind].test(each)))
    .find(Boolean);
}

const PLACEHOLDER = whole(`(?:${PERSON}|${PERSON_ZH}|kid|friend|name|同[学學]) ?\\d+`);

/** "Guest 12", which stands for a person except at the top of a sheet's column. */
export const isPlaceholder = (cell: string): boolean => PLACEHOLDER.test(fold(cell));

const SUMMARY = whole(
  '(?:grand |sub ?)?totals?\\b.*|(?:head ?)?count(?:\\b.*\\d.*)?|sum|average|points(?: possible)?|student, test|test student',
  '\\d+ (?:guests|people|students|pupils|names|rows|records)\\b.*|page \\d.*|(?:printed|generated|exported|updated)\\b.*',
  '(?:notes?|e\\.g\\.|example|date|time|venue|teacher|room|location)(?::.*)?|sep=.?',
  '(?:合[计計]|[总總小共][计計数數]|[总總]?人[数數]|平均|最[高低]分|以上|[备備][注註]|制表|製表|填表|[说說]明|截止).*|一?共有? ?[\\d一二三四五六七八九十].*',
  '(?:例如?|示例|格式|[注註]|[时時][间間]|地[点點]|日期|班主任)(?:[: ].*)?|第 ?\\d+ ?[页頁].*',
  '[讲講舞][台臺]|[过過走]道|空位?|[预預]留|vacant|empty|reserved',
);

/** A total, a footnote or an export's own row. */
export const isSummary = (cell: string): boolean => SUMMARY.test(fold(cell)) || /^例\s/.test(cell);

const TITLE = anywhere(
  "lists?|roster|register|seating|dinner|party|banquet|festival|wedding|class|classroom|homeroom|attendance|sign[- ]?ups?|guests|students|pupils|players|attendees|(?:grade|year|period|room|form|section|term) \\d+\\w?|\\d+\\w\\w (?:grade|period)|20\\d\\d|boys|girls|(?:bride|groom)['’]s",
  '名[单單册冊]|接[龙龍]|[报報]名|晚[宴会會]|年[会會级級]|聚[餐会會]|博[饼餅]|中秋|座位|安排|活[动動]|[\\d)一二三四五六七八九十甲乙丙]班|.表$|^[男女][生方]|^#',
);

/** The name of the list, or of a part of it. */
export const isTitle = (cell: string): boolean => TITLE.test(fold(cell));

const COURTESY =
  /^(?:hi|hello|dear|(?:many )?thanks|thank you|please|see you|(?:\w+ )?regards|best wishes|sincerely|cheers)\b|^(?:best|love),|^(?:[请請]|[谢謝]{2}|各位|大家|[欢歡]迎)/;

/** A greeting or a request, such as a message begins and ends with. */
export const isCourtesy = (cell: string): boolean => COURTESY.test(fold(cell));

const REMARK = whole(
  '\\S+@\\S+|https?:.*|[\\d +()./:#-]+|[a-z]{0,3}\\d[\\da-z-]*|[mf男女是否√✓✔]|yes|no|male|female|n/a|tb[acd]|paid|confirmed|accepted|attending',
  'party of \\d+|(?:\\+|x|plus |with |bringing )(?: ?\\d| ?one|.*\\b(?:guest|wife|husband|kids?|partner|family)).*|\\d+ (?:people|pax|guests|adults?|kids?|seats).*',
  'sales|marketing|finance|accounts|accounting|engineering|operations|ops|legal|support|admin|design|product|management|hr|it|r&d|qa|.* (?:dept\\.?|department|team|office)',
  'vegetarian|vegan|veg|halal|kosher|gluten.free|chicken|beef|fish|no \\w+|.*allerg.*|family|friends|colleagues|staff|vip',
  '.{1,8}(?:部[门門]?|中心|公司|[办辦]公室|[车車][间間]|小[组組]|[团團][队隊])|.{2,6}[科处處室组組课課]',
  '[财財][务務]|[销銷]售|市[场場]|人事|行政|技[术術]|研[发發]|[运運][营營]|[采採][购購]|客服|生[产產]|法[务務]|[后後]勤|[总總][经經][办辦]',
  '.{0,3}(?:[经經]理|[总總][监監]|主管)|家[属屬人]|[亲親][戚友]|朋友|同[事学學]|[领領][导導]',
  '[共加+]?[\\d一二两兩三四五六七八九十]+ ?(?:[人位名个個]|大).{0,6}|[带帶携攜].+|[参參]加|出席|收到|已.{1,3}|吃?素食?|清真|不吃.+|.*[过過]敏|[晚迟遲][点點]?到|[准準][时時].*',
);

/** What people write beside a name: a department, a number, an address, a diet. */
export const isRemark = (cell: string): boolean => REMARK.test(fold(cell)) && !isChineseName(cell);

const ABSENT = anywhere(
  "declined?|regrets|apologies|maybes?|no (?:reply|response)|not (?:attending|coming)|can(?:not|['’]t) (?:come|make)|cancell?ed|withdrawn|dropped|inactive|absent|wait(?:ing )?list(?:ed)?",
  '不[参參出来來去]|[请請]假|缺席|取消|退[出学學]|[转轉][出学學]|[离離][职職]|候[补補]|[来來去]不了|未回[复覆]',
);

/** Says that someone is not coming. */
export const isAbsence = (cell: string): boolean => ABSENT.test(fold(cell));

export const isNo = (cell: string): boolean => /^(no?|false|否|不)$/.test(fold(cell));

/** The commonest Chinese family names, in both scripts, and what familiar names begin with. */
const SURNAME = RegExp(
  '^(?:[欧歐][阳陽]|司[马馬徒]|上官|[诸諸]葛|皇甫|[' +
    '王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗羅郑鄭梁谢謝宋唐许許韩韓冯馮邓鄧曹彭曾肖萧蕭田董袁潘于蒋蔣蔡余杜叶葉程苏蘇魏吕呂丁任沈姚卢盧' +
    '姜崔钟鍾鐘谭譚陆陸汪范金石廖贾賈夏韦韋付傅方白邹鄒孟熊秦邱丘江尹薛闫阎閻段雷侯龙龍史陶黎贺賀顾顧毛郝龚龔邵万萬钱錢严嚴覃武戴莫孔向汤湯常温溫康施文牛樊' +
    '葛邢安齐齊易乔喬伍庞龐颜顏倪庄莊聂聶章鲁魯岳翟殷詹申耿关關兰蘭焦俞左柳甘祝包宁寧尚符舒阮柯纪紀梅童凌毕畢单單季裴霍涂成苗谷盛曲翁冉骆駱蓝藍路游辛靳管柴' +
    '蒙鲍鮑华華喻祁蒲房滕屈饶饒解牟艾尤阳陽穆卓古吉缪繆简簡车車项項连連芦麦麥褚娄婁窦竇戚岑景党宫宮费費卜冷晏席卫衛米柏宗瞿桂佟应應臧闵閔苟邬鄔卞姬仇栾欒隋' +
    '商刁沙荣榮巫寇桑郎甄丛叢仲虞敖巩佘池查麻苑邝鄺洪赖賴欧歐官区區冼阿小老])\\p{sc=Han}{1,2}$',
  'u',
);

const RELATIVE = /^[大二三四小表堂外]?[爷爺奶爸妈媽公婆伯叔姑舅姨婶嬸哥姐弟妹嫂]{1,2}[父母夫]?$/;

export function isChineseName(cell: string): boolean {
  const text = fold(cell);
  if (RELATIVE.test(text)) return true;
  return SURNAME.test(text) && !/..(?:部|[组組]|[过過]敏)$/.test(text) && !headingOf(text);
}

/** Whether a person would take this for a name with no second look. */
export function isNameLike(cell: string): boolean {
  if (isChineseName(cell) || isPlaceholder(cell)) return true;
  const text = fold(cell);
  if (isRemark(cell) || isTitle(cell) || isSummary(cell) || headingOf(cell)) return false;
  if (/^\p{sc=Han}+$/u.test(text)) return text.length <= 4;
  const sentence =
    /\b(?:hi|hello|dear|thanks?|please|here|the|is|are|for|our|we|you|of|to|from|sent|see|all|everyone|guest|table|family|friends|relatives|cousins|colleagues|crew|group|side)\b/;
  return (
    !/[:!?。=/@]|\d(?!\d{0,2}$)/.test(text) && text.split(' ').length <= 5 && !sentence.test(text)
  );
}
