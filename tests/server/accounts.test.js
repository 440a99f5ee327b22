import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DATABASES, Server, newFile, operate, seat, until } from "./rig.js";

const PASSWORD = "correct horse";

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
    assert.deepEqual((await second.ask("leaderboard", { game: "othello" })).players.map((player) => player.name), [awkward]);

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
    assert.deepEqual((await second.ask("leaderboard", { game: "othello" })).players, []);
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
}
