// Finding and making elements. Strings only ever become text nodes.

export function byId<T extends Element = HTMLElement>(id: string): T {
  const found = document.querySelector<T>(`#${id}`);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function onClick(id: string, signal: AbortSignal | undefined, run: () => void) {
  byId(id).addEventListener("click", () => byId(id).ariaDisabled !== "true" && run(), { signal });
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function enable(id: string, isEnabled: boolean) {
  byId(id).ariaDisabled = String(!isEnabled);
}

/** Shows an element until the signal is aborted. */
export function reveal(id: string, signal: AbortSignal) {
  byId(id).hidden = false;
  signal.addEventListener("abort", () => (byId(id).hidden = true));
}

/** Whether a dialog or the menu lies over the page, and so has the keys. */
export const isCovered = () => document.querySelector("dialog[open], :popover-open") !== null;
