// The page as a static site starts it: with an engine in the browser in place of the server.

import { answerWith } from "../page/server.js";
import { extras } from "../ui/extras.js";
import { showAbout } from "./about.js";
import { offerCollection } from "./collection.js";
import { ask, isReady, start } from "./engines.js";
import { keepOffline } from "./offline.js";
import { asPicture } from "./pictures.js";
import { prepared } from "./prepared.js";

answerWith(async (address, options = {}) => {
  const [, format] = /^export\/(png|pdf)$/.exec(address) ?? [];
  if (format) return asPicture(format, await ask("export/svg", options));
  const known = isReady() ? null : await prepared(address, options.body);
  options.signal?.throwIfAborted();
  return known ?? ask(address, options);
});
extras.help.push({ label: "About this site", icon: "link", run: showAbout });
await offerCollection();
await import("../main.js");
// Only now, so that neither download competes with the first board.
await start();
await keepOffline();
