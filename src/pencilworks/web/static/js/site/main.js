// The page as a static site starts it: with an engine in the browser in place of the server.

import { answerWith } from "../page/server.js";
import { extras } from "../ui/extras.js";
import { showAbout } from "./about.js";
import { offerCollection, withoutFuture } from "./collection.js";
import { ask, isReady, start } from "./engines.js";
import { keepOffline, worksOffline } from "./offline.js";
import { asPicture } from "./pictures.js";
import { prepared } from "./prepared.js";

answerWith(async (address, options = {}) => {
  const [, format] = /^export\/(png|pdf)$/.exec(address) ?? [];
  if (format) return asPicture(format, await ask("export/svg", options));
  const known = isReady() ? null : await prepared(address, options.body);
  options.signal?.throwIfAborted();
  const reply = known ?? (await ask(address, options));
  return address.startsWith("bank?") ? withoutFuture(reply) : reply;
});
extras.help.push({ label: "About this site", icon: "link", run: showAbout });
const { chosen } = await offerCollection();
const playing = Promise.resolve(chosen).then(() => import("../main.js"));
// Neither download competes with the first board, unless the visitor is still on the front page.
if (!chosen) await playing;
// A stored site looks for today's puzzle at once. A first visit gets the engine first.
const started = start();
if (!worksOffline()) await started;
await keepOffline();
