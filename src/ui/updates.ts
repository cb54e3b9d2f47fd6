/** `current` where there is no newer version. Otherwise the page reloads, unless that has `failed`. */
export type UpdateOutcome = 'reloading' | 'current' | 'failed';

/** How this page comes by the newest version. The site, which a service worker keeps, sets its own way. */
export const updates = {
  apply: (): Promise<UpdateOutcome> => {
    location.reload();
    return Promise.resolve('reloading');
  },
};
