// The last argument of a search. A way to cancel that was passed over in silence would leave the search running.

import { isPlain, shown } from "./call.js";

/**
 * Gives the options back, unless one of them is unknown or of the wrong type.
 * @template {object} Options
 * @param {Options} options
 * @param {string[]} names
 */
export function checkedOptions(options, ...names) {
  const wanted = `{ ${names.join(", ")} }`;
  if (!isPlain(options)) throw new TypeError(`the options must be an object such as ${wanted}, not ${shown(options)}`);
  for (const [name, value] of Object.entries(options)) {
    if (!names.includes(name)) throw new TypeError(`the options are ${wanted}, and have no field ${shown(name)}`);
    const [kind, callable] = name === "signal" ? ["an AbortSignal", value?.throwIfAborted] : ["a function", value];
    const isGiven = value !== undefined && value !== null;
    if (isGiven && typeof callable !== "function") throw new TypeError(`${name} must be ${kind}, not ${shown(value)}`);
  }
  return options;
}
