import { hash } from '../../../common/hash.js';
import { codeFrom } from '../../../room/code.js';

/** What guests are given. It tells nothing of the organiser's secret. */
export const partyCode = (secret: string): string => `P-${codeFrom(hash('party', secret))}`;
