/* Content hashes, which tell a build what has changed. They are no defence against forgery. */
#pragma once

#include <glib.h>

/* 128 bits of XXH3, in hexadecimal. */
typedef struct {
    char text[33];
} BfHash;

BfHash bf_hash_bytes(GBytes *bytes);

/* Empty if the file cannot be read. */
BfHash bf_hash_file(const char *path);

/* A key is a list of everything that an output depends on; its hash stands for them all. NULL
 * text differs from empty text. */
void bf_key_add_text(GString *key, const char *text);
void bf_key_add_bytes(GString *key, GBytes *bytes);
void bf_key_add_number(GString *key, double number);

/* The size and the start of a file that carries its own checksums there: a program with its build
 * ID, or a font with its table directory. */
void bf_key_add_summed_file(GString *key, const char *path);

/* The names and contents of the files below a folder. */
void bf_key_add_folder(GString *key, const char *folder);

BfHash bf_key_finish(const GString *key);
