/* All the ways in which a text divides into a given number of pieces. A layer holds the places that
 * one piece can have, and a reading is a path through every layer to the text's end. */
#pragma once

#include <glib.h>

typedef struct {
    guint32 from; /* offsets into the text */
    guint32 to;
    guint32 link;    /* for the owner's use */
    guint8 decimals; /* of the number that the piece is */
    guint8 alive;
    guint8 supported; /* for the owner's use */
} BfPiece;

typedef struct {
    GArray *pieces; /* BfPiece, layer by layer */
    GArray *ends;   /* guint: the index after each layer's last piece */
    guint32 length; /* of the text */
} BfLattice;

/* Marks on offsets that need no clearing between uses. */
typedef struct {
    guint32 *marks;
    gsize size;
    guint32 current;
} BfMarks;

void bf_lattice_init(BfLattice *lattice, gsize length);
void bf_lattice_clear(BfLattice *lattice);

static inline BfPiece *bf_lattice_piece(const BfLattice *lattice, guint index) {
    return &g_array_index(lattice->pieces, BfPiece, index);
}

static inline guint bf_lattice_layer_start(const BfLattice *lattice, guint layer) {
    return layer ? g_array_index(lattice->ends, guint, layer - 1) : 0;
}

static inline guint bf_lattice_layer_end(const BfLattice *lattice, guint layer) {
    return g_array_index(lattice->ends, guint, layer);
}

void bf_lattice_add(BfLattice *lattice, gsize from, gsize to, guint link, guint decimals);

/* Closes the layer, and replaces the offsets (guint32) with those at which its pieces end. */
void bf_lattice_end_layer(BfLattice *lattice, BfMarks *marks, GArray *offsets);

/* Kills the pieces that lie on no reading, and adds their count to *killed. FALSE if none is left.
 */
gboolean bf_lattice_prune(BfLattice *lattice, BfMarks *marks, guint *killed);

/* Forgets the dead pieces, which changes the indexes of the others. */
void bf_lattice_compact(BfLattice *lattice);
