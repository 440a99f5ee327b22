/* Evenly spaced lines, two ways, in perspective. */
#ifndef PARLOUR_CAMERA_GRID_LATTICE_H
#define PARLOUR_CAMERA_GRID_LATTICE_H

#include "camera/grid/edges.h"

enum { MAX_GUESSES = 14, MAX_CLOTHS = 4, LATTICE_MOST_SQUARES = 48 };

/* The square in column i and row j runs from (i, j) to (i + 1, j + 1). */
struct lattice {
    struct homography to_picture;
    int squares[2]; /* columns, rows */
};

/* An edge on the line where coordinate `axis` of a lattice is `line`. */
struct lattice_edge {
    struct spot at; /* in squares */
    int axis;
    int line;
    double miss;   /* in squares */
    double length; /* that one pixel along the line has, in squares */
};

/* Lattices that the lines suggest, of up to `most` squares a side, the
 * likeliest first. They may have a row too many or too few. */
int lattice_guess(const struct edges *edges, int most,
                  struct lattice guesses[MAX_GUESSES]);

/* Those that patches of one hue suggest. */
int lattice_guess_by_cloth(const struct tones *tones, int size,
                           struct lattice guesses[MAX_CLOTHS]);

/* The corners go round from that of square (0, 0), along its row. */
bool lattice_of_corners(const struct spot corners[4], int columns, int rows,
                        struct lattice *lattice);

/* Whether a camera could see a flat grid so, large enough to be read. */
bool lattice_is_plausible(const struct lattice *lattice);

/* Whether an edge runs along a line of the lattice, or of `beyond` more squares
 * all round. `to_lattice` is its inverse map. */
bool lattice_place(const struct lattice *lattice,
                   const struct homography *to_lattice, const struct edge *edge,
                   int beyond, struct lattice_edge *placed);

/* Moves a lattice onto the edges near it. False if it comes to nothing. Its
 * outermost lines count only `with_rim`, as a border can pull them out. */
bool lattice_refine(struct lattice *lattice, const struct edges *edges,
                    bool with_rim);

/* Starts it at another column and row. */
void lattice_shift(struct lattice *lattice, int columns, int rows);

/* The tones round a crossing of lines, clockwise, `inset` squares from each. */
void lattice_crossing(const struct lattice *lattice, const struct tones *tones,
                      int column, int row, double inset, struct tone around[4]);

/* How much such tones are those of a chequer's crossing, from 0 to 1. */
double crossing_chequered(const struct tone around[4]);

/* The same lattice in the image that `edges` came from, with its columns
 * running as near to rightwards as they can, and its rows down. */
struct lattice lattice_upright(const struct lattice *lattice,
                               const struct edges *edges);

/* Whether the middle of a square, counted row by row, is outside a picture. */
bool lattice_is_hidden(const struct lattice *lattice, const struct image *image,
                       int square);

/* The sides of a picture that a lattice comes within `margin` pixels of, in
 * words: "left and top". Returns how many they are. */
int lattice_sides_cut(const struct lattice *lattice, const struct image *image,
                      double margin, char words[40]);

#endif
