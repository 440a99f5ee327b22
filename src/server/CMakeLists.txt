find_package(PkgConfig REQUIRED)
pkg_check_modules(SERVER REQUIRED IMPORTED_TARGET libwebsockets libuv libsodium sqlite3 libpq
                  icu-uc icu-i18n)

add_library(parlour_storage STATIC
    storage/database.c
    storage/glicko.c
    storage/ledger.c
    storage/likeness.c
    storage/pairings.c
    storage/postgres.c
    storage/ratings.c
    storage/schema.c
    storage/sqlite.c
)
target_link_libraries(parlour_storage PUBLIC parlour_online PkgConfig::SERVER)

# All but its sockets, which the fuzzer replaces.
add_library(parlour_server STATIC
    client.c
    handlers/accounts.c
    handlers/db_task.c
    handlers/guests.c
    handlers/lobby.c
    handlers/names.c
    handlers/records.c
    handlers/seating.c
    handlers/tournaments.c
    guards.c
    heartbeat.c
    journal.c
    operator.c
    options.c
    rooms/duties.c
    rooms/requests.c
    rooms/room.c
    rooms/rooms.c
    rooms/thinkers.c
    rooms/views.c
    server.c
    stalls.c
    work/db_thread.c
    work/jobs.c
)
target_compile_definitions(parlour_server PUBLIC _GNU_SOURCE)
target_link_libraries(parlour_server PUBLIC parlour_storage)

add_executable(parlour-server main.c web/gateway.c web/pages.c web/peer.c)
target_link_libraries(parlour-server PRIVATE parlour_server)

add_executable(parlour-load "${PROJECT_SOURCE_DIR}/bench/load/players.c"
                            "${PROJECT_SOURCE_DIR}/bench/load/wire.c")
target_link_libraries(parlour-load PRIVATE parlour_online)
