// The one box in which the page speaks to the user.

import { byId, make } from "./dom";
import type { Tone } from "./words";

export interface Action {
  label: string;
  run(): void;
}

interface Speech {
  title: string;
  text?: string;
  tone?: Tone;
  /** What the arrow of each colour means. */
  key?: [Tone, string][];
  /** The first is the suggested one. */
  actions?: Action[];
  /** Whether nothing goes on until an action is chosen, so that they take the keyboard's focus. */
  isQuestion?: boolean;
}

/** Where the focus was before a question took it. */
let interrupted: Element | null = null;

export function say({ title, text = "", tone, key = [], actions = [], isQuestion = false }: Speech) {
  const row = byId("coach-actions");
  const hadFocus = row.contains(document.activeElement);
  const place = [...row.children].findIndex((button) => button === document.activeElement);
  const buttons = actions.map(({ label, run }) => make("button", { onclick: () => run() }, label));
  buttons[0]?.classList.add("primary");
  byId("coach").className = `card ${tone ?? ""}`;
  byId("coach-title").textContent = title;
  byId("coach-text").textContent = text;
  byId("coach-key").replaceChildren(...key.map(([className, meaning]) => make("span", { className }, meaning)));
  row.replaceChildren(...buttons);

  if (isQuestion) {
    if (!hadFocus) interrupted = document.activeElement?.shadowRoot?.activeElement ?? document.activeElement;
    buttons[0].focus();
  } else {
    if (hadFocus) (interrupted instanceof HTMLElement ? interrupted : (buttons[place] ?? buttons[0]))?.focus({ preventScroll: true });
    interrupted = null;
  }
}

/** Shows how far some work has got, from 0 to 1. Without a share, no work is going on. */
export function showProgress(share?: number) {
  Object.assign(byId("progress"), { value: share ?? 0, hidden: share === undefined });
}
