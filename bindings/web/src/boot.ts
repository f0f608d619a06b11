// Unpacks the page's script and runs it. Sent as it is, it would hold up the first move by half a second on a slow network.

import { byId } from "./dom";
import { fetchModule } from "./modules";

try {
  const script = await (await fetchModule("main")).blob();
  await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
} catch (error) {
  byId("coach-title").textContent = "The page could not be loaded";
  byId("coach-text").textContent = `Reload it to try again. ${error}`;
}
