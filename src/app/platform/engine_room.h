/* What the system can give the engine. */
#ifndef PARLOUR_APP_PLATFORM_ENGINE_ROOM_H
#define PARLOUR_APP_PLATFORM_ENGINE_ROOM_H

#include <stdbool.h>

struct engine_room {
    int cores;
    int most_megabytes; /* for its table */
    /* engine_thread_stop() loses nothing. In a browser it costs the table. */
    bool stops_freely;
};

struct engine_room engine_room(void);

#endif
