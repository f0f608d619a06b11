// The one box in which the page speaks to the user.

import { byId, isCovered, make } from "./dom";
import type { Tone } from "./words";

export interface Action {
  label: string;
  run(): void;
}

export interface Speech {
  title: string;
  /** The library's words, in the coach's language. */
  comment?: string;
  /** The page's own words, which follow those. */
  text?: string;
  tone?: Tone;
  /** What the arrow of each colour means. */
  key?: [Tone, string][];
  /** The first is the suggested one. */
  actions?: Action[];
  /** Whether nothing goes on until an action is chosen, so that they take the keyboard's focus. */
  isQuestion?: boolean;
  /** Leaves the question, with nothing changed. */
  cancel?(): void;
}

const box = byId("coach");
let said: Speech | undefined;
/** Where the focus was before a question took it. */
let interrupted: Element | null = null;
let lastFocused: Element | undefined;

/** Gives the box the focus, if what had it is gone. */
export function rescueFocus() {
  if (lastFocused?.getClientRects().length === 0) box.focus({ preventScroll: true });
}

/** A button that keeps its label stays in the page. A click is lost if its button is replaced between the press and the release. */
function showActions(row: HTMLElement, actions: Action[]) {
  const old = [...row.querySelectorAll("button")];
  const buttons = actions.map(({ label, run }, index) => {
    const button = old[index]?.textContent === label ? old[index] : make("button", { className: index === 0 ? "primary" : "" }, label);
    button.onclick = () => run();
    return button;
  });
  for (const button of old) if (!buttons.includes(button)) button.remove();
  for (const [index, button] of buttons.entries()) if (!button.isConnected) row.insertBefore(button, row.children[index] ?? null);
  return buttons;
}

export function say(speech: Speech) {
  const { title, comment = "", text = "", tone, key = [], actions = [], isQuestion = false } = (said = speech);
  const row = byId("coach-actions");
  const hadFocus = row.contains(document.activeElement);
  const place = [...row.children].findIndex((button) => button === document.activeElement);
  const buttons = showActions(row, actions);
  box.className = `card ${tone ?? ""}`;
  byId("coach-title").textContent = title;
  byId("coach-comment").textContent = comment;
  byId("coach-text").textContent = text;
  byId("coach-key").replaceChildren(...key.map(([className, meaning]) => make("span", { className }, meaning)));

  if (isQuestion) {
    if (!hadFocus) interrupted = document.activeElement?.shadowRoot?.activeElement ?? document.activeElement;
    // The question is about the board, which is above it.
    scrollTo(0, 0);
    buttons[0].focus();
  } else {
    if (hadFocus) (interrupted instanceof HTMLElement ? interrupted : (buttons[place] ?? buttons[0]))?.focus({ preventScroll: true });
    interrupted = null;
    rescueFocus();
  }
}

/** Leaves the question that is being asked. Returns whether there was one. */
export function cancelQuestion() {
  const cancel = said?.cancel;
  cancel?.();
  return cancel !== undefined;
}

/** Shows how far some work has got, from 0 to 1. Without a share, no work is going on. */
export function showProgress(share?: number) {
  Object.assign(byId("progress"), { value: share ?? 0, hidden: share === undefined });
}

addEventListener("focusin", ({ target }) => (lastFocused = target instanceof Element ? target : undefined));
addEventListener("keydown", ({ key }) => key === "Escape" && !isCovered() && cancelQuestion());
