#include "app/study/archive.h"

#include "app/platform/shelf.h"
#include "table/game_folders.h"

#include <stdlib.h>
#include <string.h>

/* Files on their way to being the open database. */
struct archive_loading {
    struct game_collection collection;
    struct remembered entry;
    bool has_several_files;
    bool is_whole;
    struct error error; /* why one file by itself is not */
};

static struct archive_loading *begin_loading(bool has_several_files)
{
    struct archive_loading *loading = calloc(1, sizeof *loading);
    if (loading) {
        loading->has_several_files = has_several_files;
        loading->is_whole = true;
    }
    return loading;
}

static void end_loading(struct archive_loading *loading)
{
    collection_close(&loading->collection);
    text_free(&loading->entry.places);
    free(loading);
}

static bool keep_names(struct archive *archive, const char *path,
                       const struct text *bytes)
{
    int list = collection_name_list(bytes);
    if (list >= 0) {
        struct incoming *kept = &archive->name_lists[list];
        text_clear(&kept->path);
        text_clear(&kept->bytes);
        text_add(&kept->path, path);
        text_add_bytes(&kept->bytes, bytes->data, bytes->length);
    }
    return list >= 0;
}

static void apply_names(struct archive *archive)
{
    struct error error;
    for (int i = 0; i < COLLECTION_NAME_LISTS; i++) {
        const struct text *bytes = &archive->name_lists[i].bytes;
        if (bytes->length > 0 &&
            !collection_take_names(&archive->collection, bytes, &error)) {
            show_trouble(archive->shell, error.message);
        }
    }
    archive->serial++;
}

/* Among several files, each fault says which it is in. `failure` is the whole
 * file's, or NULL. */
static void note_faults(struct archive_loading *loading, const char *path,
                        int first, const struct error *failure)
{
    struct game_collection *collection = &loading->collection;
    if (!loading->has_several_files) {
        loading->is_whole = !failure;
        loading->error = failure ? *failure : loading->error;
        return;
    }
    if (failure && !game_path_is_stray(path, failure) &&
        collection->damaged++ < COLLECTION_FAULTS_KEPT) {
        collection->faults[collection->damaged - 1] = *failure;
    }
    for (int i = first; i < collection->damaged && i < COLLECTION_FAULTS_KEPT;
         i++) {
        error_format(
            &collection->faults[i], "%s",
            phrase_of_error(file_name(path), &collection->faults[i]).text);
    }
}

static void load_file(struct archive *archive, struct archive_loading *loading,
                      const char *path, const struct text *bytes)
{
    struct game_source source = {*path ? path : "-", loading->entry.rules,
                                 .game_if_it_fits = true};
    int first = loading->collection.damaged;
    struct error error;
    if (loading->has_several_files && keep_names(archive, path, bytes)) {
        return;
    }
    bool ok = collection_add_file(&loading->collection, bytes, source, &error);
    if (!ok && error.code == ERROR_ENCODING && *loading->entry.encoding) {
        source.encoding = loading->entry.encoding;
        ok = collection_add_file(&loading->collection, bytes, source, &error);
    }
    note_faults(loading, path, first, ok ? NULL : &error);
}

static struct years span_of(const struct game_collection *collection)
{
    struct years span = {LAST_YEAR, 0};
    for (int i = 0; i < collection->count; i++) {
        int year =
            collection_date(collection, &collection->games[i]) / DATE_YEAR;
        span.first = year > 0 && year < span.first ? year : span.first;
        span.last = year > span.last ? year : span.last;
    }
    return span;
}

/* Puts it in the place of the open one, which `loading` gets. */
static void take_up(struct archive *archive, struct archive_loading *loading)
{
    struct remembered old = archive->entry;
    collection_close(&archive->collection);
    archive->collection = loading->collection;
    memset(&loading->collection, 0, sizeof loading->collection);
    archive->entry = loading->entry;
    loading->entry = old;
    archive->entry.game = archive->collection.games[0].game;
    archive->entry.games = archive->collection.count;
    archive->has_several_files = loading->has_several_files;
    archive->span = span_of(&archive->collection);
    archive->filters = (struct archive_filters){0};
    archive->has_looked = false;
    archive_set_player(archive, "");
    apply_names(archive);
    archive->is_cut = !loading->is_whole;
    archive->cut = loading->error;
}

void archive_tell_of_cut(struct archive *archive)
{
    if (archive->is_cut) {
        show_notice(archive->shell, tr("Only part of the file is open"),
                    phrase_of_error(archive->entry.name, &archive->cut).text);
    }
}

static void remember(struct archive *archive)
{
    struct error error;
    if (archive->entry.places.length > 0 &&
        !remembered_put(&archive->remembered, &archive->entry, &error)) {
        show_trouble(
            archive->shell,
            TR("The database cannot be remembered: {1}", error.message));
    }
}

/* Gives a file its place in an entry, or else returns its path. */
static const char *place_file(struct remembered *entry, int nth,
                              const struct incoming *file, struct text *place)
{
    const char *path = text_string(&file->path);
    text_clear(place);
    if (*path) {
        shelf_add_place(entry->shelf.text, nth, path, place);
    }
    if (place->length == 0 || strpbrk(place->data, "\r\n")) {
        return path;
    }
    const char *known = NULL;
    while ((known = game_paths_next(&entry->places, known)) &&
           strcmp(known, place->data) != 0) {
    }
    if (!known) {
        text_add_bytes(&entry->places, place->data, place->length + 1);
    }
    return place->data;
}

bool archive_lacks_names(const struct game_collection *collection)
{
    return collection->count > 0 &&
           *collection_field(collection, 0, GAME_FIRST_PLAYER) == '#';
}

/* Lists of names that came by themselves are remembered with the games. */
static void place_names(struct archive *archive, struct remembered *entry)
{
    struct text place = {0};
    for (int i = 0; entry->places.length > 0 && i < COLLECTION_NAME_LISTS;
         i++) {
        const struct incoming *list = &archive->name_lists[i];
        if (list->bytes.length > 0 &&
            place_file(entry, -1 - i, list, &place) == place.data) {
            shelf_keep(place.data, &list->bytes);
        }
    }
    text_free(&place);
}

bool archive_take_names(struct archive *archive, const struct incoming *file)
{
    if (!keep_names(archive, text_string(&file->path), &file->bytes)) {
        return false;
    }
    place_names(archive, &archive->entry);
    apply_names(archive);
    remember(archive);
    return true;
}

static bool is_of_games(const struct incoming *file, int count)
{
    return count == 1 ||
           format_of_extension(file_extension(text_string(&file->path)));
}

/* The same files get the same shelf, and a name from the first and the last. */
static void name_entry(struct remembered *entry, const struct incoming *files,
                       int count)
{
    struct text places = {0};
    const struct incoming *first = NULL;
    const struct incoming *last = NULL;
    for (const struct incoming *file = files; file < files + count; file++) {
        if (is_of_games(file, count) &&
            collection_name_list(&file->bytes) < 0) {
            shelf_add_place("", 0, text_string(&file->path), &places);
            first = first ? first : file;
            last = file;
        }
    }
    entry->shelf = digest_of(text_string(&places));
    if (first) {
        string_copy(entry->name, sizeof entry->name,
                    first == last ? incoming_name(first).text
                                  : TR("{1} – {2}", incoming_name(first).text,
                                       incoming_name(last).text));
    }
    text_free(&places);
}

static bool count_game(void *context, struct record *record,
                       const struct error *error)
{
    (void)record;
    (void)error;
    return ++*(int *)context < 2;
}

static bool has_several_games(struct shell *shell, const struct incoming *file)
{
    struct game_source source = intake_source(shell, file->path.data);
    struct error unused;
    int seen = 0;
    source.on_game = count_game;
    source.context = &seen;
    game_file_parse(&source, &file->bytes, &unused);
    return seen > 1;
}

static bool has_board(const struct game *game)
{
    struct error unused;
    return scene_check(game, &unused) && scene_of(game)->setting_up;
}

bool archive_take_files(struct archive *archive, const struct incoming *files,
                        int count)
{
    struct archive_loading *loading =
        count > 1 || has_several_games(archive->shell, files)
            ? begin_loading(count > 1)
            : NULL;
    struct text place = {0};
    if (!loading) {
        return false;
    }
    struct remembered *entry = &loading->entry;
    const char *encoding = intake_encoding(archive->shell);
    name_entry(entry, files, count);
    entry->rules = intake_source(archive->shell, NULL).game;
    string_copy(entry->encoding, sizeof entry->encoding,
                encoding ? encoding : "");
    shelf_clear(entry->shelf.text);
    loading->collection.cache = shelf_indexes();
    for (int i = 0; i < count; i++) {
        if (is_of_games(&files[i], count)) {
            const char *path = place_file(entry, i, &files[i], &place);
            load_file(archive, loading, path, &files[i].bytes);
            if (path == place.data) {
                shelf_keep(path, &files[i].bytes);
            }
        }
    }
    bool is_taken = loading->collection.count > 0 &&
                    has_board(loading->collection.games[0].game);
    if (is_taken && archive_lacks_names(&loading->collection)) {
        place_names(archive, entry);
    }
    if (is_taken) {
        text_free(&archive->awaited.places);
        take_up(archive, loading);
        remember(archive);
    } else {
        shelf_clear(entry->shelf.text);
    }
    end_loading(loading);
    text_free(&place);
    return is_taken;
}

static void load_awaited(struct archive *archive)
{
    const struct text *places = &archive->awaited.places;
    struct archive_loading *loading =
        begin_loading(game_paths_next(places, places->data) != NULL);
    if (!loading) {
        text_free(&archive->awaited.places);
        return;
    }
    loading->entry = archive->awaited;
    archive->awaited = (struct remembered){0};
    loading->collection.cache = shelf_indexes();
    for (const char *place = NULL;
         (place = game_paths_next(&loading->entry.places, place));) {
        struct text bytes = {0};
        struct error error;
        if (shelf_read(place, &bytes, &error)) {
            load_file(archive, loading, place, &bytes);
        } else {
            note_faults(loading, place, loading->collection.damaged, &error);
        }
        text_free(&bytes);
    }
    shelf_release();
    if (loading->collection.count > 0) {
        take_up(archive, loading);
        archive_tell_of_cut(archive);
    } else {
        show_trouble(archive->shell,
                     TR("{1} cannot be opened again: {2}", loading->entry.name,
                        loading->collection.damaged > 0
                            ? loading->collection.faults[0].message
                            : loading->error.message));
    }
    end_loading(loading);
    archive->ui->dirty = true;
}

void archive_reopen(struct archive *archive, const struct remembered *entry)
{
    text_free(&archive->awaited.places);
    remembered_copy(&archive->awaited, entry);
}

const struct game *archive_next_game(const struct archive *archive)
{
    return (archive->awaited.places.length > 0 ? &archive->awaited
                                               : &archive->entry)
        ->game;
}

bool archive_has_games_of(const struct archive *archive,
                          const struct game *game)
{
    const struct name_table *rules = &archive->collection.names[RULES_NAMES];
    bool has = !game && archive->collection.count > 0;
    for (int i = 0; game && i < rules->count; i++) {
        has |= string_same(name_table_name(rules, i), game->name);
    }
    return has;
}

bool archive_want(struct archive *archive, const struct game *game)
{
    const struct remembered_list *list = &archive->remembered;
    if (!archive_has_games_of(archive, game) &&
        archive->awaited.places.length == 0 &&
        !(archive->has_looked && archive->looked_for == game)) {
        remembered_load(&archive->remembered);
        for (int i = list->count; i-- > 0;) {
            if (!game || list->at[i].game == game) {
                archive_reopen(archive, &list->at[i]);
            }
        }
    }
    if (archive->awaited.places.length > 0 &&
        shelf_fetch(archive->awaited.shelf.text)) {
        load_awaited(archive);
    }
    archive->has_looked = true;
    archive->looked_for = game;
    return archive->awaited.places.length == 0;
}

void archive_close(struct archive *archive)
{
    collection_close(&archive->collection);
    remembered_free(&archive->remembered);
    text_free(&archive->entry.places);
    text_free(&archive->awaited.places);
    for (int i = 0; i < COLLECTION_NAME_LISTS; i++) {
        text_free(&archive->name_lists[i].path);
        text_free(&archive->name_lists[i].bytes);
    }
}
