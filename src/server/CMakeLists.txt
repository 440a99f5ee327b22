find_package(PkgConfig REQUIRED)
pkg_check_modules(SERVER REQUIRED IMPORTED_TARGET libwebsockets libuv libsodium sqlite3 libpq
                  icu-uc icu-i18n)

add_library(parlour_storage STATIC
    storage/database.c
    storage/glicko.c
    storage/room_log.c
    storage/room_log_batch.c
    storage/room_log_read.c
    storage/skeleton.c
    storage/packing.c
    storage/postgres.c
    storage/ratings.c
    schema/schema.c
    storage/sqlite.c
    tournaments/crosstable.c
    tournaments/scoring.c
    tournaments/games.c
    tournaments/matching.cpp
    tournaments/migration.c
    tournaments/openings.c
    tournaments/planning.c
    tournaments/projector.c
    tournaments/reports.c
    tournaments/round_robin.c
    tournaments/rounds.c
    tournaments/seating.c
    tournaments/standings.c
    tournaments/store.c
    tournaments/swiss.c
)
embed_file(parlour_storage projector_style "${CMAKE_CURRENT_SOURCE_DIR}/tournaments/projector.css")
embed_file(parlour_storage projector_script "${CMAKE_CURRENT_SOURCE_DIR}/tournaments/projector.js")
target_compile_definitions(parlour_storage PUBLIC _GNU_SOURCE)
target_link_libraries(parlour_storage PUBLIC parlour_languages parlour_online PkgConfig::SERVER)

# All but its sockets, which the fuzzer replaces.
add_library(parlour_server STATIC
    audience.c
    client.c
    handlers/accounts.c
    handlers/chat.c
    handlers/db_task.c
    handlers/entering.c
    handlers/guests.c
    handlers/hosting.c
    handlers/lobby.c
    handlers/names.c
    handlers/records.c
    handlers/seating.c
    handlers/standings.c
    guards.c
    main/heartbeat.c
    journal.c
    line.c
    main/operator.c
    options.c
    rooms/duties.c
    rooms/lag.c
    rooms/requests.c
    rooms/room.c
    rooms/rooms.c
    rooms/thinkers.c
    rooms/views.c
    rooms/visits.c
    main/router.c
    main/running.c
    stalls.c
    work/db_thread.c
    work/jobs.c
    work/lanes.c
)
target_link_libraries(parlour_server PUBLIC parlour_storage)

add_executable(parlour-server main/main.c web/gateway.c web/pages.c web/peer.c web/reports.c)
target_link_libraries(parlour-server PRIVATE parlour_server)

add_executable(parlour-load "${PROJECT_SOURCE_DIR}/bench/load/players.c"
                            "${PROJECT_SOURCE_DIR}/bench/load/wire.c")
target_link_libraries(parlour-load PRIVATE parlour_online)

add_executable(parlour-delay "${PROJECT_SOURCE_DIR}/bench/load/delay.c")
target_compile_definitions(parlour-delay PRIVATE _GNU_SOURCE)
target_link_libraries(parlour-delay PRIVATE parlour_base)
