// A warning above the board, which outlasts what the coach says.

import { byId } from "./dom";

export function notify(text: string) {
  byId("notice").textContent = text;
}
