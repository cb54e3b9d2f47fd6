import { html } from 'lit';
import { appMessages } from '../../app/messages/index.js';
import { sheetPage, type Feature, type Places } from '../../app/place.js';
import type { Language } from '../../common/language.js';
import { namedAddress } from '../../table/address.js';

declare module '../../app/place.js' {
  interface Places {
    classes: { at: 'classes' };
  }
}

const label = (language: Language) => appMessages.in(language).classes;

/** Like the lab, which keeps its strategies by class, it is part of the site alone. */
export const classes: Feature<Places['classes']> | undefined = import.meta.env.VITE_EMBEDDED
  ? undefined
  : {
      entry: { label, place: { at: 'classes' } },
      route: {
        ...namedAddress('classes'),
        at: 'classes',
        overMenu: true,
        title: (_, language) => label(language),
        async load(_, app) {
          await import('./screens/classes.js');
          return sheetPage(
            app,
            (close) => html`<dicebowl-classes .app=${app} @close=${close}></dicebowl-classes>`,
          );
        },
      },
    };
