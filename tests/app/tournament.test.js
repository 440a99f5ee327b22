// The tournaments with a window of a phone's size, which the sanitizers can watch too.
import { test } from "node:test";
import { Desktop } from "./desktop.js";
import { QUICK, holdTournaments } from "./tournaments.js";

holdTournaments(test, {
  serverOptions: [],
  openPhone: (t, link) => Desktop.open(t, { settings: QUICK, size: "390x800", words: [link] }),
});
