// Starts the page, and shows any failure, even one to load the library.

import { say } from "./coach";

function report(error: unknown) {
  say({ title: "Something went wrong", text: error instanceof Error ? error.message : String(error), tone: "blunder" });
}

addEventListener("error", ({ error, message }) => report(error ?? message));
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name === "AbortError") event.preventDefault();
  else report(event.reason);
});

import("./app");
