#include "read/pts/page/lattice.h"

void bf_lattice_init(BfLattice *lattice, gsize length) {
    lattice->pieces = g_array_new(FALSE, FALSE, sizeof(BfPiece));
    lattice->ends = g_array_new(FALSE, FALSE, sizeof(guint));
    lattice->length = (guint32)length;
}

void bf_lattice_clear(BfLattice *lattice) {
    g_clear_pointer(&lattice->pieces, g_array_unref);
    g_clear_pointer(&lattice->ends, g_array_unref);
}

void bf_lattice_add(BfLattice *lattice, gsize from, gsize to, guint link, guint decimals) {
    BfPiece piece = {(guint32)from, (guint32)to, link, (guint8)decimals, TRUE, FALSE};
    g_array_append_val(lattice->pieces, piece);
}

static void start_marking(BfMarks *marks, const BfLattice *lattice) {
    if (marks->size <= lattice->length || marks->current == G_MAXUINT32) {
        g_free(marks->marks);
        marks->size = MAX(marks->size, 2 * (gsize)lattice->length + 1);
        marks->marks = g_new0(guint32, marks->size);
        marks->current = 0;
    }
    marks->current++;
}

void bf_lattice_end_layer(BfLattice *lattice, BfMarks *marks, GArray *offsets) {
    start_marking(marks, lattice);
    g_array_set_size(offsets, 0);
    for (guint i = bf_lattice_layer_start(lattice, lattice->ends->len); i < lattice->pieces->len;
         i++) {
        guint32 to = bf_lattice_piece(lattice, i)->to;
        if (marks->marks[to] != marks->current)
            g_array_append_val(offsets, to);
        marks->marks[to] = marks->current;
    }
    g_array_append_val(lattice->ends, lattice->pieces->len);
}

/* Keeps the layer's pieces whose near side is marked, and marks their far sides instead. */
static gboolean sweep(BfLattice *lattice, guint layer, gboolean forwards, BfMarks *marks,
                      guint *killed) {
    guint start = bf_lattice_layer_start(lattice, layer);
    guint end = bf_lattice_layer_end(lattice, layer);
    for (guint i = start; i < end && (layer > 0 || !forwards); i++) {
        BfPiece *piece = bf_lattice_piece(lattice, i);
        if (piece->alive && marks->marks[forwards ? piece->from : piece->to] != marks->current) {
            piece->alive = FALSE;
            ++*killed;
        }
    }
    start_marking(marks, lattice);
    gboolean any = FALSE;
    for (guint i = start; i < end; i++) {
        const BfPiece *piece = bf_lattice_piece(lattice, i);
        if (piece->alive)
            marks->marks[forwards ? piece->to : piece->from] = marks->current;
        any |= piece->alive;
    }
    return any;
}

gboolean bf_lattice_prune(BfLattice *lattice, BfMarks *marks, guint *killed) {
    for (guint layer = 0; layer < lattice->ends->len; layer++)
        if (!sweep(lattice, layer, TRUE, marks, killed))
            return FALSE;
    start_marking(marks, lattice);
    marks->marks[lattice->length] = marks->current;
    for (guint layer = lattice->ends->len; layer-- > 0;)
        if (!sweep(lattice, layer, FALSE, marks, killed))
            return FALSE;
    return lattice->ends->len > 0;
}

void bf_lattice_compact(BfLattice *lattice) {
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(BfPiece));
    for (guint layer = 0, i = 0; layer < lattice->ends->len; layer++) {
        for (; i < bf_lattice_layer_end(lattice, layer); i++)
            if (bf_lattice_piece(lattice, i)->alive)
                g_array_append_vals(kept, bf_lattice_piece(lattice, i), 1);
        g_array_index(lattice->ends, guint, layer) = kept->len;
    }
    g_array_unref(lattice->pieces);
    lattice->pieces = kept;
}
