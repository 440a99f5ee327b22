#include "cli/game_output.h"

#include "base/file.h"
#include "cli/backup.h"
#include "cli/console.h"
#include "table/catalogue.h"
#include "table/game_files.h"

#include <string.h>

const struct format *format_for_output(const char *path)
{
    const struct format *format = format_of_extension(file_extension(path));
    struct text known = {0};
    if (format && format->write) {
        return format;
    }
    for (int i = 0; (format = catalogue_format_at(i)); i++) {
        if (format->write) {
            text_printf(&known, " .%.*s", (int)strcspn(format->extensions, " "),
                        format->extensions);
        }
    }
    complain(EXIT_WRONG_CALL, "%s: the name must end in one of%s", path,
             text_string(&known));
    text_free(&known);
    return NULL;
}

void report_losses(const char *path, const struct format *format,
                   const struct losses *losses)
{
    struct text lost = {0};
    if (losses->kinds) {
        losses_describe(losses, &lost);
        complain(EXIT_OK, "%s: %s has no place for %s", path, format->name,
                 text_string(&lost));
    }
    text_free(&lost);
}

enum exit_status export_record_to(const char *path, const struct record *record)
{
    const struct format *format = format_for_saving(path);
    struct losses losses = {0};
    struct text file = {0};
    struct error error;
    bool ok = format->write(record, &file, &error) &&
              replace_with_backup(path, &file, &error);
    if (ok) {
        losses_count(&losses, format, record);
        report_losses(path, format, &losses);
    }
    text_free(&file);
    return ok ? EXIT_OK : complain_about(path, &error);
}
