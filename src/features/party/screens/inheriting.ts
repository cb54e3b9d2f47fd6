import { isEqual } from '../../../common/equal.js';
import type { AppServices, Page } from '../../../app/place.js';
import type { DicebowlElement } from '../../../table/element/element.js';

/** The page of an element that reaches its rooms as the app does, and with a bad route is not shown. */
export function inheriting(element: DicebowlElement, app: AppServices): Page {
  let given: unknown;
  return {
    get element() {
      return app.roomAttributes().route && element;
    },
    update() {
      const attributes = app.roomAttributes();
      const { route, inviteUrl } = attributes;
      if (!isEqual(attributes, given)) Object.assign(element, route, { inviteUrl });
      given = attributes;
    },
  };
}
