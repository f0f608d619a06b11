// Starts the page, and shows any failure, even one to load the library.

import { load } from "libchess/rules/load";
import { say } from "./coach";
import { fetchModule } from "./modules";

function report(error: unknown) {
  const text = error instanceof Error ? error.message : String(error);
  say({ title: "Something went wrong", text, tone: "blunder", actions: [{ label: "Reload", run: () => location.reload() }] });
}

addEventListener("error", ({ error, message }) => report(error ?? message));
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name === "AbortError") event.preventDefault();
  else report(event.reason);
});

// The rules are small, and enough for the board. The worker then fetches the whole library.
load(fetchModule("rules")).then(() => import("./app"));
