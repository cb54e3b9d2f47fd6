import { html } from 'lit';
import type { RecordFile } from '../../match/record.js';
import { downloadRecord } from '../../ui/download.js';
import { languageName, LANGUAGES } from '../../common/language.js';
import { PACES } from '../../ui/preferences.js';
import { segmented, toggle } from '../../ui/theme/fields.js';
import { downloadIcon } from '../../ui/theme/icons.js';
import { baseMessages } from '../../ui/messages/index.js';
import { mainMove, otherMoves } from '../frame/dock.js';
import type { FrameProps } from '../frame/props.js';
import { canSpeak, speak } from '../frame/speech.js';
import type en from '../messages/en.js';

export const recordButton = (record: () => RecordFile, label: string) => html`
  <button class="button" @click=${() => downloadRecord(record())}>${downloadIcon()}${label}</button>
`;

export function settingsPanel(
  { board, snapshot, props, preferences, record }: FrameProps,
  messages: (typeof en)['panels'],
  ofGame: unknown,
) {
  const base = baseMessages.in(preferences.language);
  const moves =
    props && !props.realDice ? [mainMove(board, props), ...otherMoves(board, props)] : undefined;
  return html`
    <div class="stack">
      ${segmented({
        label: base.language,
        value: preferences.language,
        options: LANGUAGES.map((language) => [language, languageName(language)]),
        onChange: (language) => preferences.choose('lang', language),
      })}
      ${segmented({
        label: base.pace,
        value: preferences.pace,
        options: PACES.map((pace) => [pace, messages.paces[pace]]),
        onChange: (pace) => preferences.choose('pace', pace),
      })}
      ${toggle({
        label: base.large,
        on: preferences.large,
        onChange: (on) => preferences.choose('large', on),
      })}
      ${toggle({
        label: base.sound,
        on: !preferences.muted,
        onChange: (on) => preferences.choose('muted', !on),
      })}
      ${
        canSpeak()
          ? toggle({
              label: messages.spoken,
              hint: messages.spokenHint,
              on: preferences.spoken && !preferences.muted,
              onChange: (on) => {
                preferences.choose('spoken', on);
                if (!on) return;
                preferences.choose('muted', false);
                speak([messages.spoken], preferences.language);
              },
            })
          : undefined
      }
      ${toggle({
        label: base.night,
        on: preferences.scheme === 'dark',
        onChange: (on) => preferences.chooseNight(on),
      })}
      ${ofGame} ${props && recordButton(record, messages.download)}
      ${snapshot.unfinished && recordButton(snapshot.unfinished, messages.downloadUnfinished)}
      <p class="hint keys row">
        ${moves?.map(({ key, label }) => key && html`<span><kbd>${key}</kbd> ${label}</span>`)}
      </p>
    </div>
  `;
}
