import { appMessages } from '../../app/messages/index.js';
import type { Feature } from '../../app/place.js';
import { labOpponentOf } from '../../app/summary.js';
import type { Language } from '../../common/language.js';
import { labAddress, type LabPlace } from './address.js';

const label = (language: Language) => appMessages.in(language).lab;

/** Only the site has the lab, so other people's pages do without half a megabyte of engine. */
export const lab: Feature<LabPlace> | undefined = import.meta.env.VITE_EMBEDDED
  ? undefined
  : {
      entry: { label, place: { at: 'lab' } },
      route: {
        ...labAddress,
        at: 'lab',
        title: (_, language) => label(language),
        async load(place, app) {
          const page = await (await import('./page.js')).openLab(place, app.go, app.language());
          return () => page;
        },
      },
      placeOfMatch(summary) {
        const opponent = labOpponentOf(summary);
        const opening = { key: summary.key };
        return opponent ? { at: 'lab', query: `play=${opponent}`, opening } : undefined;
      },
    };
