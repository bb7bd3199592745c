/** Whether a key press is meant for the game, and not for a text field, the chat, an open dialog or the browser. */
export function isForGame({ target, ctrlKey, metaKey, altKey, isComposing }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || isComposing) return false;
  return !(target instanceof Element && target.closest("input:not([type=checkbox]), textarea, select, dialog, .chat"));
}
