import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DATABASES, Server, beat, newFile, operate, seat, sitDown, until } from "./rig.js";

const PASSWORD = "correct horse";
const leaders = async (client) => (await client.ask("leaderboard", { game: "othello" })).players.map((player) => player.name);

for (const { name, create, skip } of DATABASES) {
  test(`${name}: the storage suite`, { skip }, () => {
    execFileSync("storage_test", [create(), create()], { stdio: "inherit" });
  });

  test(`${name}: an account from guest to deletion`, { skip }, async (t) => {
    const server = await Server.start(t, create());
    const [first, second] = await seat([server, server], { rated: true });
    await Promise.all([first.playOn(), second.playOn()]);
    const awkward = "Émile'\"); <b>";
    await first.refused("password", "sign_up", { name: awkward, password: "short" });
    for (const bad of ["x", "a\nb", "a\u202eb", "x".repeat(21)]) await first.refused("name", "sign_up", { name: bad, password: PASSWORD });
    const { token, account } = await first.ask("sign_up", { name: ` ${awkward} `, password: PASSWORD });
    assert.deepEqual([account.name, account.guest, account.ratings[0].games], [awkward, false, 1]);
    await second.refused("taken", "sign_up", { name: awkward.toUpperCase(), password: PASSWORD });
    await second.refused("taken", "guest", { name: awkward.toLowerCase() });
    assert.equal((await server.hello(first.token)).account, null);

    const phone = await server.hello();
    await phone.refused("account", "history");
    await phone.refused("wrong", "log_in", { name: awkward, password: "incorrect" });
    await phone.refused("wrong", "log_in", { name: "nobody", password: PASSWORD });
    const phoneToken = (await phone.ask("log_in", { name: awkward.toLowerCase(), password: PASSWORD })).token;
    const { games } = await phone.ask("export");
    assert.deepEqual(games[0].actions, first.table.actions);
    await beat(phone, await server.person("South", PASSWORD));
    assert.deepEqual(await leaders(second), [awkward, "South"]);

    const backup = newFile();
    assert.equal(operate(server.database, "backup", backup).status, 0);
    const stored = readFileSync(backup, "latin1");
    assert.match(stored, /\$argon2id\$/);
    for (const secret of [PASSWORD, token, phoneToken]) assert.ok(!stored.includes(secret) && !server.log.includes(secret));

    await first.refused("wrong", "password", { password: "incorrect", new_password: "battery staple" });
    const changed = await first.ask("password", { password: PASSWORD, new_password: "battery staple" });
    await until(() => phone.closed);
    assert.equal((await server.hello(phoneToken)).account, null);
    await first.ask("log_out");
    assert.equal((await server.hello(changed.token)).account, null);
    await first.refused("wrong", "log_in", { name: awkward, password: PASSWORD });
    await first.ask("log_in", { name: awkward, password: "battery staple" });

    await first.refused("wrong", "delete", { password: PASSWORD });
    await first.ask("delete", { password: "battery staple" });
    await first.refused("wrong", "log_in", { name: awkward, password: "battery staple" });
    assert.deepEqual((await second.ask("history")).games[0].players.map((player) => player.name), ["", "Player 2"]);
    assert.deepEqual(await leaders(second), ["South"]);
  });

  test(`${name}: an operator resets, bans, backs up and restores`, { skip }, async (t) => {
    const server = await Server.start(t, create());
    const person = await server.person("North", PASSWORD);
    assert.match(operate(server.database, "ban", "South").stderr, /South: there is no such account/);
    assert.equal(operate(server.database, "ban", "north").status, 0);
    await until(() => person.closed);
    const again = await server.hello();
    await again.refused("banned", "hello", { version: 1, token: person.token });
    await again.refused("banned", "log_in", { name: "North", password: PASSWORD });
    operate(server.database, "unban", "North");
    const password = operate(server.database, "reset", "North").stdout.trim();
    await again.refused("wrong", "log_in", { name: "North", password: PASSWORD });
    await again.ask("log_in", { name: "North", password });

    const [first, second] = await seat([server, server]);
    await first.move("f5");
    const backup = newFile();
    assert.equal(operate(server.database, "backup", backup).status, 0);
    assert.match(operate(server.database, "backup", backup).stderr, /needs a new file/);
    const other = create();
    assert.equal(operate(other, "restore", backup).status, 0);
    assert.match(operate(other, "restore", backup).stderr, /not empty/);
    const restored = await Server.start(t, other);
    await (await restored.return(second)).move("d6");
    assert.deepEqual((await restored.return(first)).table.actions, ["f5", "d6"]);
  });

  test(`${name}: a ban is of one player`, { skip }, async (t) => {
    const server = await Server.start(t, create());
    const guests = [await server.person("North"), await server.person("West"), await server.person("West"), await server.person("East")];
    const account = await server.person("North", PASSWORD);
    const areBanned = () => Promise.all([account, ...guests].map(async ({ token }) =>
      (await (await server.connect()).send("hello", { version: 1, token })).code === "banned"));
    assert.equal(operate(server.database, "ban", "North").stdout, "The account North is banned.\n");
    const { status, stderr } = operate(server.database, "ban", "West");
    assert.deepEqual([status, await areBanned()], [1, [true, false, false, false, false]]);
    for (const who of [stderr.match(/#\d+/g)[1], "East"]) assert.equal(operate(server.database, "ban", who).status, 0);
    assert.deepEqual(await areBanned(), [true, false, false, true, true]);
  });

  test(`${name}: a guest who logs in brings games, ratings, a seat and a tournament along`, { skip }, async (t) => {
    const server = await Server.start(t, create());
    const [home, guest, rival] = [await server.person("North", PASSWORD), await server.person(), await server.person()];
    await beat(guest, rival);
    await sitDown([guest, home], { game: "russian" });
    await home.ask("leave");
    const { tournament } = await guest.ask("organise", { game: "othello", clock: "5" });
    await sitDown([guest, rival]);
    await guest.move("f5");
    const { account, carried } = await guest.ask("log_in", { name: "North", password: PASSWORD });
    assert.deepEqual([carried, account.ratings.map((row) => row.rating)], [2, [1662]]);
    assert.deepEqual((await home.ask("history")).games.map((game) => [game.game, game.you]), [["russian", 2], ["othello", 1]]);
    const { hosting, entered } = await home.ask("standings", { tournament });
    assert.ok(hosting && entered);
    await rival.sees((table) => table.players[0].name === "North");
    await rival.move("d6");
    await home.ask("join", { table: rival.table.table });
    await home.move("c3");
    assert.equal((await server.hello(guest.token)).account, null);
  });

  test(`${name}: a deleted account leaves its tournaments`, { skip }, async (t) => {
    const server = await Server.start(t, create());
    const people = [await server.person("North"), await server.person("South")];
    const codes = [];
    for (const host of people) codes.push((await host.ask("organise", { game: "othello", clock: "5" })).tournament);
    for (const [at, person] of people.entries()) await person.ask("enter", { tournament: codes[1 - at] });
    await people[0].ask("delete");
    assert.deepEqual((await people[1].ask("lobby")).tournaments.map((row) => [row.host, row.entrants]), [["South", 1]]);
  });
}

test("nobody can pass for an account or a computer player", async (t) => {
  const server = await Server.start(t, newFile());
  const early = await server.person("Wi11iam");
  await server.person("William", PASSWORD);
  const guest = await server.person();
  const lookAlikes = ["WiIIiam", "W\u0456lliam", "Willi\u0430m", "Williarn", "Ｗｉｌｌｉａｍ", "Wílliam", "William\ufe0f", "𝐖illiam",
    "Level 10", "LeveI 1O", "L\u0435vel 10", "level10", "Niveau 3", "Nível 7", "C\u043emputer", "You", "Gu\u0435st 1234"];
  for (const name of lookAlikes) {
    for (const type of ["guest", "sign_up"]) await guest.refused("taken", type, { name, password: PASSWORD });
  }
  for (const name of ["Will", "William 2", "Level best", "Young", "Вильям", "ウィリアム"]) await guest.ask("guest", { name });
  await early.ask("create", { game: "othello" });
  assert.match(early.table.players[0].name, /^Guest \d{4}$/);
});
