import { PIPS } from '../../ui/die/face.js';

/** A match's results, as they go into a picture. */
export interface Poster {
  game: string;
  /** A few characters, written on the moon. */
  emblem: string;
  headline: string;
  /** The throw that won. */
  throw?: { name: string; dice: readonly number[] };
  rows: { name: string; won: boolean; total: string; details: string[] }[];
}

/** A portrait that a chat shows whole. Lengths are in its pixels. */
const WIDTH = 900;
const MARGIN = 48;
const MOON = { y: 270, radius: 130 };
const [GOLD, CREAM, RED, INK, FAINT] = ['#f2c35e', '#fffaf0', '#b3181d', '#3a2118', '#76594a'];
const SANS = 'system-ui, sans-serif';
const SERIF = 'Georgia, "Songti SC", "Noto Serif CJK SC", serif';

type Pen = CanvasRenderingContext2D;

interface Style {
  font: string;
  colour: string;
  align?: CanvasTextAlign;
  /** Text that is wider is squeezed, and never cut. */
  width?: number;
}

function write(pen: Pen, text: string, x: number, y: number, style: Style): void {
  pen.font = style.font;
  pen.fillStyle = style.colour;
  pen.textAlign = style.align ?? 'center';
  pen.fillText(text, x, y, style.width ?? WIDTH - 2 * MARGIN);
}

function disc(pen: Pen, fill: string | CanvasGradient, x: number, y: number, rx: number, ry = rx) {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  pen.fill();
}

function card(pen: Pen, x: number, y: number, width: number, height: number, radius: number) {
  const [right, bottom] = [x + width, y + height];
  pen.fillStyle = CREAM;
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(right, y, right, bottom, radius);
  pen.arcTo(right, bottom, x, bottom, radius);
  pen.arcTo(x, bottom, x, y, radius);
  pen.arcTo(x, y, right, y, radius);
  pen.fill();
}

function blend(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

function lantern(pen: Pen, x: number, y: number, size: number): void {
  pen.fillStyle = GOLD;
  pen.fillRect(x - 1, 0, 2, y + size * 1.7);
  pen.fillRect(x - size * 0.4, y - size * 0.95, size * 0.8, size * 1.9);
  pen.fillRect(x - size * 0.1, y + size * 1.2, size * 0.2, size * 0.7);
  ['#c4211f', '#e5442f', '#ff8a4a'].forEach((colour, rib) =>
    disc(pen, colour, x, y, size * (1 - rib * 0.36), size * 0.82),
  );
}

function night(pen: Pen, height: number): void {
  pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, height), '#141c48', '#2a2460', '#5c1a3a');
  pen.fillRect(0, 0, WIDTH, height);
  for (let star = 1; star < 40; star++) {
    disc(pen, '#ffefb888', (star * star * 137) % WIDTH, 110 + ((star * 211) % 300), 1 + (star % 2));
  }
  const [x, { y, radius }] = [WIDTH / 2, MOON];
  const halo = pen.createRadialGradient(x, y, radius, x, y, radius * 1.9);
  disc(pen, blend(halo, '#ffd98a77', '#ffd98a1c', '#ffd98a00'), x, y, radius * 1.9);
  const glow = pen.createRadialGradient(x - 30, y - 40, 0, x, y, radius);
  disc(pen, blend(glow, '#fffdf0', '#ffefbc', '#fbd178'), x, y, radius);
  for (const side of [-1, 1]) {
    lantern(pen, x + side * 370, 170, 46);
    lantern(pen, x + side * 275, 270, 32);
  }
}

function die(pen: Pen, value: number, x: number, y: number, size: number): void {
  card(pen, x, y, size, size, size * 0.18);
  const radius = size * ({ 1: 0.22, 4: 0.125 }[value] ?? 0.1);
  const place = (third: number) => size * (0.25 + third * 0.25);
  for (const cell of PIPS[value - 1] ?? []) {
    const colour = value === 1 || value === 4 ? '#cf1f25' : '#1b2f6b';
    disc(pen, colour, x + place(cell % 3), y + place(Math.floor(cell / 3)), radius);
  }
}

const DETAIL = { font: `26px ${SANS}`, colour: FAINT, width: WIDTH - 2 * MARGIN - 64 };

/** Sets whole items in as few lines as they need. */
function inLines(pen: Pen, items: readonly string[]): string[] {
  pen.font = DETAIL.font;
  return items.reduce<string[]>((lines, item) => {
    const longer = `${lines.at(-1)}  ·  ${item}`;
    const fits = lines.length > 0 && pen.measureText(longer).width <= DETAIL.width;
    return fits ? [...lines.slice(0, -1), longer] : [...lines, item];
  }, []);
}

/** The results under a full moon, with `footer` below them. */
export function drawPicture(poster: Poster, footer: string, language: string) {
  const canvas = Object.assign(document.createElement('canvas'), { lang: language });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser cannot draw a picture');
  const rows = poster.rows.map((row) => {
    const lines = inLines(pen, row.details);
    return { ...row, lines, height: 72 + lines.length * 36 };
  });
  const top = 520 + (poster.throw ? 170 : 0);
  const listHeight = rows.reduce((sum, { height }) => sum + height, 24);
  Object.assign(canvas, { width: WIDTH, height: top + listHeight + 110 });

  const middle = WIDTH / 2;
  night(pen, canvas.height);
  pen.textBaseline = 'middle';
  write(pen, poster.game, middle, 76, { font: `700 48px ${SERIF}`, colour: GOLD, width: 520 });
  write(pen, poster.emblem, middle, MOON.y, { font: `900 92px ${SERIF}`, colour: RED, width: 210 });
  write(pen, poster.headline, middle, 462, { font: `700 44px ${SANS}`, colour: CREAM });
  if (poster.throw) {
    const { name, dice } = poster.throw;
    write(pen, name, middle, 524, { font: `600 32px ${SANS}`, colour: GOLD });
    dice.forEach((value, at) =>
      die(pen, value, middle + 8 + (at - dice.length / 2) * 100, 568, 84),
    );
  }

  card(pen, MARGIN, top, WIDTH - 2 * MARGIN, listHeight, 28);
  const [left, right] = [MARGIN + 32, WIDTH - MARGIN - 32];
  let y = top + 12;
  for (const [place, { name, won, total, lines, height }] of rows.entries()) {
    pen.fillStyle = '#e8d9bd';
    if (place > 0) pen.fillRect(left, y, right - left, 2);
    const colour = won ? RED : INK;
    write(pen, name, left, y + 38, { font: `700 34px ${SANS}`, colour, align: 'left', width: 500 });
    write(pen, total, right, y + 38, { font: `28px ${SANS}`, colour, align: 'right', width: 220 });
    lines.forEach((line, at) =>
      write(pen, line, left, y + 78 + at * 36, { ...DETAIL, align: 'left' }),
    );
    y += height;
  }
  write(pen, footer, middle, canvas.height - 54, { font: `28px ${SANS}`, colour: GOLD });
  return canvas;
}
