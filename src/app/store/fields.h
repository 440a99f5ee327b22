/* Files of "name = value" lines, read into and written from a struct. The first
 * line is the format's name and version, and '#' at the start of a line is a
 * comment. */
#ifndef PARLOUR_APP_STORE_FIELDS_H
#define PARLOUR_APP_STORE_FIELDS_H

#include "app/platform/geometry.h"
#include "base/text.h"

enum { MAX_PROFILE_POINTS = 12 };

struct contour {
    struct point points[MAX_PROFILE_POINTS];
    int count;
};

enum field_kind {
    FIELD_TEXT,    /* char[most] */
    FIELD_INTEGER, /* int */
    FIELD_REAL,    /* float */
    FIELD_CHOICE,  /* an int or an enum: the place of its word in `choices` */
    FIELD_COLOUR,  /* struct colour: #rrggbb or #rrggbbaa */
    FIELD_PROFILE, /* struct contour: x,y x,y ... */
};

struct field {
    const char *name;
    enum field_kind kind;
    size_t offset;
    float least;
    float most;
    const char *choices; /* separated by spaces */
};

struct field_format {
    const char *name;
    int version;
    const struct field *fields;
    int count;
};

/* Fields that the text leaves out keep their values. */
bool fields_read(const struct field_format *format, const struct text *bytes,
                 void *target, struct error *error);

/* The first line alone, which is cut up. */
bool fields_read_header(const struct field_format *format, char *line,
                        struct error *error);

/* As in the file: "#e8b04a", with two digits more if it is not opaque. */
void colour_write(struct colour colour, struct text *out);

/* Whether a text starts as the format does, in whatever encoding. */
bool fields_recognise(const struct field_format *format,
                      const struct text *bytes);

void fields_write(const struct field_format *format, const void *source,
                  struct text *out);

/* The same in place of an older file, whose comments stay above their lines. */
void fields_rewrite(const struct field_format *format, const void *source,
                    const struct text *old, struct text *out);

/* Sets those of `target`'s fields in which `changed` differs from `base`. */
void fields_apply_changes(const struct field_format *format, const void *base,
                          const void *changed, void *target);

#endif
