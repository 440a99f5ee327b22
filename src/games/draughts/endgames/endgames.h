/* A rule set's endgame database: the slices that ship, and the user's own. */
#ifndef PARLOUR_DRAUGHTS_ENDGAMES_ENDGAMES_H
#define PARLOUR_DRAUGHTS_ENDGAMES_ENDGAMES_H

#include "games/draughts/endgames/slice.h"

struct draughts_endgames {
    enum draughts_rules rules;
    int pieces; /* the most in any slice */
    struct endgame_slice *slices[SLICE_KINDS][ENDGAME_SLOTS];
    struct endgame_store *stores; /* the bytes that the slices point into */
};

/* These return NULL on failure. `folder`, where the user's files are, may be
 * NULL or missing. */
struct draughts_endgames *endgames_create_empty(enum draughts_rules rules,
                                                struct error *error);
struct draughts_endgames *endgames_load(enum draughts_rules rules,
                                        const char *folder,
                                        struct error *error);

/* Accepts NULL. */
void endgames_destroy(struct draughts_endgames *endgames);

/* Adds the distances that ship. */
bool endgames_load_distances(struct draughts_endgames *endgames,
                             struct error *error);

/* Each adds a file's slices, in place of any with the same material. The first
 * maps the file, and its errors name it. The second takes the bytes over. */
bool endgames_map_file(struct draughts_endgames *endgames, const char *path,
                       struct error *error);
bool endgames_adopt(struct draughts_endgames *endgames, struct text *bytes,
                    struct error *error);

/* Adds a file of these slices. */
void endgames_encode(enum draughts_rules rules, const struct new_slice *slices,
                     int count, struct text *out);

/* Reads all of a slice and its twin: whether they are there and sound, in
 * today's version. */
bool endgames_hold(const struct draughts_endgames *endgames,
                   struct material material);

/* Replaces `path` by that of the user's file for a slice and its twin. */
void endgames_path(enum draughts_rules rules, const char *folder,
                   struct material material, struct text *path);

#endif
