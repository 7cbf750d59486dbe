/* What differs between Linux (glibc or musl), macOS and FreeBSD. No other file asks which system
 * this is. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>
#include <time.h>

/* Gives each of two files or folders the other's name, in one step. False where the system or the
 * file system cannot. */
bool os_swap_names(const char *a, const char *b);

/* Returns once the file's contents would outlast a power cut. False if they may not. */
bool os_sync_contents(int descriptor);

/* When the contents last changed. */
struct timespec os_modified_time(const struct stat *status);
/* When anything about the file last changed. No program can set this back. */
struct timespec os_changed_time(const struct stat *status);

/* The descriptor of an empty file that has no name and lives in memory, or -1. */
int os_open_memory_file(void);

/* This program's file, with links followed, for the caller to free. NULL if it is not known. */
char *os_program_path(void);

/* At most 256 bytes that nobody can foresee. */
bool os_random_bytes(void *bytes, size_t length);

/* Makes the C library read, write and measure characters as UTF-8. */
void os_use_utf8(void);

/* Between this machine's order of bytes and little-endian, either way. Inline, for inner loops. */
static inline uint32_t os_little_endian_32(uint32_t value) {
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap32(value) : value;
}

static inline uint64_t os_little_endian_64(uint64_t value) {
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(value) : value;
}

#define LARGE_PAGE ((size_t)2 << 20)

/* So many bytes, in one page of memory where the system allows. NULL if there are none; else for
 * `free`. */
void *os_new_large_page(void);
