/* Rows of LANES bytes, as a few vectors of whatever width this build is for. */
#pragma once

#include "kernel.h"

#ifdef __aarch64__
#include <arm_neon.h>
#endif

/* A row is one cache line. */
enum { LANES = 64, VECTORS = LANES / VECTOR_BYTES };

typedef uint8_t Vector __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int8_t SignedVector __attribute__((vector_size(VECTOR_BYTES)));
typedef uint8_t Entries __attribute__((vector_size(16)));

typedef union {
    Vector vector[VECTORS];
    uint8_t lane[LANES];
} Lanes;

/* A count of 16 unrolls every loop over pegs or vectors completely. */
static_assert(MAX_LENGTH <= 16 && VECTORS <= 16, "UNROLLED covers them");
#define UNROLLED _Pragma("GCC unroll 16")
#define EACH_VECTOR UNROLLED for (int v = 0; v < VECTORS; v++)
#define EACH_LANE for (int lane = 0; lane < LANES; lane++)

/* Comparisons give 255 where they hold, so subtracting one counts it. */
INLINE Vector equals(Vector x, int value)
{
    return (Vector)(x == (uint8_t)value);
}

#if VECTOR_BYTES == 32
INLINE Vector larger(Vector x, Vector y)
{
    return (Vector)_mm256_max_epu8((__m256i)x, (__m256i)y);
}

INLINE Vector smaller(Vector x, Vector y)
{
    return (Vector)_mm256_min_epu8((__m256i)x, (__m256i)y);
}

INLINE bool any(Vector x)
{
    return !_mm256_testz_si256((__m256i)x, (__m256i)x);
}

/* Each lane's one of 16 `entries`, or 0 if its index is larger. */
INLINE Vector look_up(Entries entries, Vector index)
{
    __m256i high_if_larger = _mm256_adds_epu8((__m256i)index, _mm256_set1_epi8(0x70));
    return (Vector)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256((__m128i)entries),
                                       high_if_larger);
}
#else
INLINE Vector larger(Vector x, Vector y)
{
    Vector keep = (Vector)(x > y);
    return (x & keep) | (y & ~keep);
}

INLINE Vector smaller(Vector x, Vector y)
{
    Vector keep = (Vector)(x < y);
    return (x & keep) | (y & ~keep);
}

INLINE bool any(Vector x)
{
    uint64_t halves[2];
    memcpy(halves, &x, sizeof halves);
    return halves[0] | halves[1];
}

#if defined(__x86_64__) && !defined(WITHOUT_SSSE3)
INLINE Vector look_up(Entries entries, Vector index)
{
    __m128i high_if_larger = _mm_adds_epu8((__m128i)index, _mm_set1_epi8(0x70));
    return (Vector)_mm_shuffle_epi8((__m128i)entries, high_if_larger);
}
#elif defined(__aarch64__)
INLINE Vector look_up(Entries entries, Vector index)
{
    return (Vector)vqtbl1q_u8((uint8x16_t)entries, (uint8x16_t)index);
}
#elif defined(__wasm_simd128__)
INLINE Vector look_up(Entries entries, Vector index)
{
    return (Vector)__builtin_wasm_swizzle_i8x16((SignedVector)entries, (SignedVector)index);
}
#else
/* Most entries are known to be 0 when this is compiled, and then cost nothing. */
INLINE Vector look_up(Entries entries, Vector index)
{
    Vector found = {0};
    UNROLLED for (int i = 0; i < 16; i++) found |= equals(index, i) & entries[i];
    return found;
}
#endif
#endif

INLINE bool any_lane(const Lanes *row)
{
    Vector some = {0};
    EACH_VECTOR some |= row->vector[v];
    return any(some);
}

INLINE Vector count_bits(Vector x)
{
    Entries bits = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return look_up(bits, x & 15) + look_up(bits, x >> 4);
}

/* How often each lane holds `value` in up to 255 rows. */
INLINE Lanes count_in_bytes(const Lanes *rows, size_t count, int value)
{
    assert(count <= UINT8_MAX);
    Lanes sum;
    EACH_VECTOR sum.vector[v] = (Vector){0};
#pragma GCC unroll 4 /* The body is so short that the loop's own test would show. */
    for (size_t row = 0; row < count; row++)
        EACH_VECTOR sum.vector[v] -= equals(rows[row].vector[v], value);
    return sum;
}

INLINE void count_in_words(const Lanes *rows, size_t count, int value, uint32_t *restrict sums)
{
    for (size_t first = 0; first < count; first += 255) {
        Lanes some = count_in_bytes(rows + first, MIN(255, count - first), value);
        if (first)
            EACH_LANE sums[lane] += some.lane[lane];
        else
            EACH_LANE sums[lane] = some.lane[lane];
    }
}

/* Add how often each lane of a block holds each of 2 * `pairs` values from `first` on, in up to 255
   rows. Two values are counted at once, in the nibbles of a byte. */
INLINE void count_values(const Lanes **rows, int count, size_t block, int first, int pairs,
                         Lanes *restrict sums)
{
    const Entries nibbles[] = {
        {1, 16}, {0, 0, 1, 16}, {0, 0, 0, 0, 1, 16}, {0, 0, 0, 0, 0, 0, 1, 16}};
    assert(count <= UINT8_MAX && pairs <= 4);
    for (int row = 0; row < count;) {
        Lanes both[4] = {0};
        for (int end = MIN(row + 15, count); row < end; row++) {
            __builtin_prefetch(rows[row] + block + 1);
            EACH_VECTOR {
                Vector value = rows[row][block].vector[v] - (uint8_t)first;
                UNROLLED for (int pair = 0; pair < pairs; pair++)
                    both[pair].vector[v] += look_up(nibbles[pair], value);
            }
        }
        UNROLLED for (int k = 0; k < 2 * pairs; k++)
            EACH_VECTOR sums[k].vector[v] += both[k / 2].vector[v] >> k % 2 * 4 & 15;
    }
}

/* The exact search allocates the most blocks: two for each level, and nine others. */
enum { MAX_BLOCKS = 2 * MAX_DEPTH + 9, PAGE = 4096, HUGE_PAGE = 2 << 20 };

/* Zeroed memory in which no row crosses a cache line. A job's allocations are freed together. */
typedef struct {
    void *blocks[MAX_BLOCKS];
    int count;
    bool failed;
} Arena;

static void *allocate(Arena *arena, size_t count, size_t size)
{
    assert(arena->count < MAX_BLOCKS);
    void *block = arena->blocks[arena->count++] = calloc(count * size + LANES, 1);
    arena->failed |= !block;
#ifdef MADV_HUGEPAGE
    /* A table is read all over, and small pages would cost a fault or a miss at every turn. */
    if (block && count * size >= 2 * HUGE_PAGE)
        madvise((void *)((uintptr_t)block / PAGE * PAGE), count * size, MADV_HUGEPAGE);
#endif
    return (void *)(((uintptr_t)block + LANES - 1) / LANES * LANES);
}

static void release(Arena *arena)
{
    while (arena->count)
        free(arena->blocks[--arena->count]);
}
