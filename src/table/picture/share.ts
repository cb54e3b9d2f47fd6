import { shortSeal } from '../../client/snapshot.js';
import { fileName, isInApp, saveFile } from '../../ui/download.js';
import { offerFile } from '../../ui/file-sheet/file-sheet.js';
import { baseMessages } from '../../ui/messages/index.js';
import type { BoardProps } from '../board/props.js';
import { drawPicture, type Poster } from './draw.js';

/** Draws a match's results, and shows the picture with the ways to pass it on. */
export async function sharePicture(
  poster: Poster,
  props: BoardProps,
  title: string,
  beside: Element,
) {
  const { header, language, step } = props;

  const day = new Date(header.startedAt).toLocaleDateString(language, { dateStyle: 'long' });
  const seal = `${baseMessages.in(language).seal} ${shortSeal(step.head)}`;
  const { game } = poster;
  const canvas = drawPicture(poster, `Dicebowl  ·  ${day}  ·  ${seal}`, language);
  const blob = await new Promise<Blob | null>((made) => canvas.toBlob(made));
  if (!blob) throw new Error('This browser cannot encode a picture');
  const file = new File([blob], `${fileName(header)}.png`, { type: blob.type });
  const text = `${game}: ${poster.headline}`;
  const picture = { title, canvas, inApp: isInApp(navigator.userAgent) };
  offerFile({ file, text, save: () => saveFile(file), picture }, beside);
}
