#include "coach/repertoire/shelf.h"

#include "base/unicode.h"
#include "coach/collection/names.h"
#include "coach/collection/symmetry.h"
#include "coach/repertoire/merging.h"

#include <stdio.h>
#include <string.h>

#define EXTENSION ".parlour"

bool repertoire_check_name(const char *name, struct error *error)
{
    char printable[REPERTOIRE_NAME_SIZE];
    string_copy(printable, sizeof printable, name);
    if (!*name || strcmp(printable, name) != 0) {
        return FAIL(error, "a repertoire's name takes 1 to %d bytes",
                    REPERTOIRE_NAME_SIZE - 1);
    }
    unicode_make_printable(printable);
    return (*name != '.' && !strpbrk(printable, "/\\:*?\"<>|")) ||
           FAIL(error,
                "a repertoire's name cannot start with a dot, or hold "
                "any of %s",
                "/ \\ : * ? \" < > |");
}

struct phrase repertoire_path(const char *name)
{
    return phrase_filled(REPERTOIRE_FOLDER "/{1}" EXTENSION,
                         (const char *[3]){name});
}

bool repertoire_next_name(const char **listing, struct phrase *name)
{
    const size_t tail = strlen(EXTENSION);
    while (**listing) {
        const char *line = *listing;
        size_t length = strcspn(line, "\n");
        *listing += length + (line[length] == '\n');
        if (length > tail &&
            strncmp(line + length - tail, EXTENSION, tail) == 0) {
            snprintf(name->text, sizeof name->text, "%.*s",
                     (int)(length - tail), line);
            return true;
        }
    }
    return false;
}

struct phrase repertoire_name_in(const char *listing, const char *typed,
                                 bool *exists)
{
    struct phrase copy = phrase_of(typed);
    const char *trimmed = string_trim(copy.text);
    struct phrase found = phrase_of(trimmed);
    struct text wanted = {0};
    struct text folded = {0};
    name_fold(trimmed, &wanted);
    *exists = false;
    for (struct phrase name; repertoire_next_name(&listing, &name);) {
        text_clear(&folded);
        name_fold(name.text, &folded);
        if (strcmp(name.text, trimmed) == 0 ||
            (!*exists && *string_skip_space(text_string(&wanted)) &&
             strcmp(text_string(&folded), text_string(&wanted)) == 0)) {
            found = name;
            *exists = true;
        }
    }
    text_free(&wanted);
    text_free(&folded);
    return found;
}

static bool read_lines(const struct text *bytes, struct record *record,
                       struct error *error)
{
    return lines_merge_file(record, bytes, (struct game_source){"-"}, error);
}

bool repertoire_load(const struct profile_store *store, const char *name,
                     struct record *record, struct error *error)
{
    struct text bytes = {0};
    bool exists = false;
    bool ok = store->read(repertoire_path(name).text, &bytes, &exists, error) &&
              (exists || FAIL(error, "there is no such repertoire")) &&
              read_lines(&bytes, record, error);
    text_free(&bytes);
    return ok;
}

/* Deletes the line's last move wherever the tree has it in that position. */
static bool remove_line(struct record *tree, const struct record *line,
                        struct error *error)
{
    struct record_cursor last = record_cursor_at(line, line->end);
    int before = tree->node_count;
    if (last.node != RECORD_ROOT && tree->nodes &&
        tree->start.game == line->start.game) {
        struct record_cursor parent =
            record_cursor_at(line, line->nodes[last.node].parent);
        uint64_t keys[] = {position_key(&parent.state),
                           position_key(&last.state)};
        for (struct record_cursor at = {RECORD_ROOT, tree->start};
             lines_step(tree, &at);) {
            if (position_key(&at.state) != keys[1]) {
                continue;
            }
            parent = record_cursor_at(tree, tree->nodes[at.node].parent);
            if (position_key(&parent.state) == keys[0]) {
                if (!record_remove(tree, at.node, error)) {
                    return false;
                }
                at = parent;
            }
        }
    }
    return tree->node_count < before ||
           FAIL(error, "the repertoire does not have that move");
}

/* What could not be read again is never stored. */
static bool write_lines(struct record *tree, const char *name, struct text *out,
                        struct error *error)
{
    struct record again = {0};
    record_set_end(tree, record_end_of_line(tree, RECORD_ROOT));
    bool ok = record_set_tag(tree, TAG_REPERTOIRE, name, error) &&
              saved_game_format.write(tree, out, error) &&
              read_lines(out, &again, error);
    record_free(&again);
    return ok;
}

bool repertoire_store(const struct profile_store *store, const char *name,
                      struct repertoire_change *change, struct error *error)
{
    struct phrase path = repertoire_path(name);
    struct phrase spare = phrase_filled("{1}~", (const char *[3]){path.text});
    struct record tree = {0};
    struct text old = {0};
    struct text fresh = {0};
    bool exists = false;
    int lock = store->lock ? store->lock(REPERTOIRE_LOCK) : 0;
    bool ok = store->read(path.text, &old, &exists, error) &&
              (exists || repertoire_check_name(name, error));
    if (ok && exists && !change->replaces && !read_lines(&old, &tree, error)) {
        ok = FAIL(error, "%s", phrase_of_error(path.text, error).text);
    }
    change->moves_before = tree.nodes ? tree.node_count - 1 : 0;
    ok = ok && (!change->add || lines_merge(&tree, change->add, error)) &&
         (!change->remove || remove_line(&tree, change->remove, error)) &&
         write_lines(&tree, name, &fresh, error) &&
         (!exists || !(change->replaces || change->remove) ||
          store->write(spare.text, &old, error)) &&
         store->write(path.text, &fresh, error);
    change->moves_after = tree.node_count - 1;
    if (store->unlock) {
        store->unlock(lock);
    }
    record_free(&tree);
    text_free(&old);
    text_free(&fresh);
    return ok;
}
