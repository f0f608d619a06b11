/* Stands in front of glibc's allocator, to count blocks and to refuse large ones. */
#include <errno.h>
#include <stddef.h>

enum { LARGE = 4096 };

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);
void *__libc_memalign(size_t alignment, size_t size);
void __libc_free(void *block);

/* Large requests are numbered from 1, and those from `first_refused` to `last_refused` fail. */
static volatile long large_requests, first_refused, last_refused, live_blocks;

static int refuses(size_t size) {
    if (size < LARGE) return 0;
    long number = __sync_add_and_fetch(&large_requests, 1);
    return number >= first_refused && number <= last_refused;
}

static void *counted(void *block) {
    if (block) __sync_add_and_fetch(&live_blocks, 1);
    return block;
}

void *malloc(size_t size) {
    return refuses(size) ? NULL : counted(__libc_malloc(size));
}

void *calloc(size_t count, size_t size) {
    return refuses(count * size) ? NULL : counted(__libc_calloc(count, size));
}

void *realloc(void *block, size_t size) {
    if (!block) return malloc(size);
    return refuses(size) ? NULL : __libc_realloc(block, size);
}

int posix_memalign(void **out, size_t alignment, size_t size) {
    *out = refuses(size) ? NULL : counted(__libc_memalign(alignment, size));
    return *out ? 0 : ENOMEM;
}

void free(void *block) {
    if (block) __sync_sub_and_fetch(&live_blocks, 1);
    __libc_free(block);
}
