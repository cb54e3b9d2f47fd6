import { isAllowed } from './permissions.js';

/** For plain http, and a frame that may not use the clipboard. All outside an open dialog is inert. */
function copyFromFieldBeside(button: HTMLElement, text: string): boolean {
  const field = document.createElement('textarea');
  field.value = text;
  field.readOnly = true;
  Object.assign(field.style, { position: 'fixed', top: '0', opacity: '0' });
  button.after(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  button.focus();
  return copied;
}

/** Copies text, and says whether that worked. `button` is the one that was pressed. */
export async function copyText(text: string, button: HTMLElement): Promise<boolean> {
  if (!isAllowed('clipboard-write')) return copyFromFieldBeside(button, text);
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyFromFieldBeside(button, text);
  }
}
