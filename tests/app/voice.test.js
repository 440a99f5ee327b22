// parlour-app by ear, with sound through its real capture path.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Server, newFile } from "../server/rig.js";
import { Desktop } from "./desktop.js";
import { playOthelloByVoice, sayMove, sitDown, skip } from "./microphone.js";

async function savedMoves(desktop) {
  const folder = `${desktop.home}/.local/share/parlour/games`;
  const file = readdirSync(folder).find((name) => name.endsWith(".parlour"));
  return JSON.parse((await desktop.run("parlour", "replay", `${folder}/${file}`, "--json")).stdout).moves;
}

test("a whole game of Othello, hands-free", { skip }, async (t) => {
  const seat = await sitDown(t, ["othello4"], ["second = person", "hands-free = on"]);
  const said = await playOthelloByVoice(seat);
  assert.ok(said.length >= 6);
  assert.deepEqual((await savedMoves(seat.desktop)).filter((move) => move !== "pass"), said);
  await seat.desktop.wasTold("The game is over.");
});

test("draughts hands-free, to a draw that is offered and accepted", { skip }, async (t) => {
  const seat = await sitDown(t, ["brazilian"], ["second = person", "hands-free = on"]);
  await sayMove(seat, "charlie three to delta four");
  await sayMove(seat, "foxtrot six to echo five");
  assert.match((await sayMove(seat, "delta four takes foxtrot six")).told, /Foxtrot 6/);
  await seat.key("d");
  await seat.desktop.expect('p.told.includes("Accept the draw?")');
  seat.microphone.say("yes");
  await seat.desktop.expect("p.over");
  await seat.desktop.wasTold("It is a draw.");
  assert.deepEqual((await savedMoves(seat.desktop)).slice(0, 3), ["c3-d4", "f6-e5", "d4xf6"]);
});

test("through a server, a draw is declined, offered and accepted by voice", { skip }, async (t) => {
  const server = await Server.start(t, newFile());
  const friend = await server.person("South");
  const { table } = await friend.ask("create", { game: "othello4", seat: 1 });
  const { desktop, microphone } = await sitDown(t, [`${server.url}#${table}`], ["hands-free = on"]);
  await friend.sees((seen) => seen.players?.filter((player) => player?.name).length === 2);
  await friend.ask("start");
  await desktop.expect('p.screen === "game" && p.listening');
  const answer = async (question, words) => {
    await desktop.expect(`p.told.includes("${question}")`);
    microphone.say(words);
  };
  // A word that is not heard for sure brings the question again.
  const settle = async (words, plainly, settled) => {
    await answer("Accept the draw?", words);
    const again = `Heard “${words}”. Accept the draw?`;
    const { remark } = await desktop.expect(`${settled} || p.remark.startsWith("${again}")`);
    if (remark.startsWith(again)) microphone.say(plainly);
  };
  await friend.ask("draw", { say: "offer" });
  await settle("decline", "no", "!p.controls.yes");
  await friend.sees((seen) => seen.kind === "decline" && seen.state === "playing");
  // With no question open, such a word counts as other talk, and a person says it again.
  microphone.say("accept");
  const again = setInterval(() => microphone.say("accept"), 5000);
  await desktop.expect('p.told.includes("No draw is on offer.")').finally(() => clearInterval(again));
  microphone.say("offer a draw");
  await answer("Offer a draw?", "yes");
  await friend.sees((seen) => seen.kind === "offer");
  await friend.ask("draw", { say: "decline" });
  await friend.move();
  await desktop.expect("p.node === 1");
  await friend.ask("draw", { say: "offer" });
  await settle("accept", "yes", "p.over");
  await desktop.expect("p.over");
  await desktop.wasTold("It is a draw.");
});

function cardGame(position, seats = "rules,rules,human") {
  const game = newFile("parlour");
  writeFileSync(game, `parlour-game 1\ngame batarde\ntag Seats ${seats}\nstart ${position}\nend\n`);
  return game;
}

test("a méchoune, hands-free", { skip }, async (t) => {
  const seat = await sitDown(t, [cardGame("Ks Qs/Dd Cd/Cs Fh; after 1s 0s")], ["hands-free = on"]);
  await seat.desktop.expect("p.choices?.length");
  seat.microphone.say("may shoon");
  await seat.desktop.expect('p.told.includes("Seat 3 calls méchoune.")');
});

test("online, one who listens is given time to call", { skip }, async (t) => {
  const server = await Server.start(t, newFile());
  const friend = await server.person("South");
  const { table } = await friend.ask("create", { game: "batarde", seats: 3, seat: 1 });
  await sitDown(t, [`${server.url}#${table}`], ["hands-free = on"]);
  await friend.sees((seen) => seen.players?.filter((player) => player?.name).length === 2);
  await friend.ask("start");
  await friend.sees((seen) => seen.players.some((player) => player.aloud));
  assert.equal(friend.table.players[0].aloud, undefined);
});

test("“continue” brings the next deal", { skip }, async (t) => {
  const hands = "Qs Js Gs Dh Md/Kh Cd Kc Qc Jc/Fs Nh Jh Nd Fc/Ms Cs Fh Mc Cc";
  const played = "3at 2at 2at 0at Js Kh Fs Ms Nd Mc Md Cd Gs Qc Jh Cs Dh Jc Nh Fh Cc Qs Kc";
  const game = cardGame(`${hands}; deal 1; no doubling; after ${played}`, "human,rules,rules,rules");
  const { desktop, microphone } = await sitDown(t, [game], ["hands-free = on"]);
  await desktop.expect('p.listening && p.focus === "next"');
  microphone.say("continue");
  await desktop.expect('p.told.includes("Deal 2, with 6 cards each. Your hand: ")');
});

test("a deal of cards, hands-free", { skip }, async (t) => {
  const seat = await sitDown(t, [cardGame("Ks Qs/Dd Cd/Cs Fh; after 1s 0s; no doubling")], ["hands-free = on"]);
  await seat.desktop.expect('p.choices?.length && p.told.includes("Your hand: ")');
  await sayMove(seat, "zero in spades");
  await seat.desktop.expect('p.choices[0] === "Cs"');
  await sayMove(seat, "cat of spades");
  await seat.desktop.expect("p.over");
  await seat.desktop.wasTold("The game is over.");
});

test("V held and tapped, the button, and an answer by voice", { skip }, async (t) => {
  const { desktop, microphone, key } = await sitDown(t, ["othello"], ["second = person"]);
  microphone.say("delta three");
  microphone.runFor(0.7);
  await desktop.run("xdotool", "keydown", "v");
  await desktop.expect("p.level > 0");
  microphone.runFor(3);
  await desktop.expect("p.listening && p.level === 0");
  assert.equal(desktop.now().node, 0);
  await desktop.run("xdotool", "keyup", "v");
  microphone.runFor(Infinity);
  await desktop.expect('p.node === 1 && !p.listening && p.remark.startsWith("Heard “delta")');

  microphone.say("alpha one");
  await key("v");
  await desktop.expect('p.told.includes("Alpha 1 is not legal") && p.node === 1 && !p.listening');
  microphone.say("undo");
  await desktop.press("listen");
  await desktop.expect('p.told.startsWith("Take back") && p.node === 1 && !p.listening');
  microphone.say("yes");
  await key("v");
  await desktop.expect('p.node === 0 && p.told.includes("taken back")');
});

test("it speaks typed moves, answers and menus", { skip }, async (t) => {
  const { desktop, loudspeaker, key } = await sitDown(t, ["othello"], ["second = person", "speak = on", "clock = move", "clock.move-seconds = 600"]);
  await key("i");
  await desktop.answer("f5");
  await desktop.expect('p.told.includes("Foxtrot 5") && p.told.endsWith("White to play.")');
  const answers = { n: "You can play: ", p: "Black has 4", w: "Delta 4: white", e: "Row 4: ", k: "minutes" };
  for (const [name, answer] of Object.entries(answers)) {
    await key(name);
    await desktop.expect(`p.told.includes("${answer}")`);
  }
  await key("Tab");
  await key("Tab");
  await desktop.expect('p.told_focus === "Back" && !p.speaking');
  assert.ok(readFileSync(loudspeaker).some((byte) => byte !== 0));
});

test("hands-free waits for a microphone, and makes do with another", { skip }, async (t) => {
  const socket = newFile("pipe");
  const settings = ["second = person", "hands-free = on", "microphone = Headset"];
  const seat = await sitDown(t, ["othello"], settings, { SDL_DISKAUDIOFILEIN: socket });
  await seat.desktop.expect('p.remark.includes("finds no microphone") && !p.listening');
  symlinkSync(seat.microphone.path, socket);
  await seat.desktop.expect('p.remark.startsWith("“Headset” is not plugged in")');
  assert.match((await sayMove(seat, "foxtrot five")).told, /Foxtrot 5/);
});

test("without a model it says so, and goes on", async (t) => {
  const settings = ["reduce-motion = on", "second = person", "hands-free = on"];
  const desktop = await Desktop.open(t, { settings, words: ["othello"], env: { PARLOUR_SPEECH_MODEL: newFile("none") }, size: "640x560" });
  await desktop.expect('p.remark.startsWith("Parlour cannot listen") && p.remark.includes("pocketsphinx-en-us") && !p.listening');
  await desktop.tap(desktop.now().moves.d3);
  await desktop.expect("p.node === 1");
});
