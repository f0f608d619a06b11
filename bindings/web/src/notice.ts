// A warning above the board, which outlasts what the coach says.

import { rescueFocus } from "./coach";
import { byId, onClick } from "./dom";

/** No text takes it away. */
export function notify(text: string) {
  byId("notice").hidden = text === "";
  byId("notice-text").textContent = text;
  rescueFocus();
}

onClick("close-notice", undefined, () => notify(""));
