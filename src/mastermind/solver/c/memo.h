/* What the exact search remembers about sets of codes: a hash table that forgets small sets first.
 */
#pragma once

#include "kernel.h"

/* A set's key is the sum of its codes' random keys. 105 of the bits are compared. */
typedef struct {
    uint64_t low, high;
} Key;

/* COUNTED is from the number of codes or a scan that left off, SCANNED from a whole scan. */
typedef enum { COUNTED, SCANNED, EXACT } Quality;

/* A lower bound on a set's total, and how it was found. */
typedef struct {
    int total;
    Quality quality;
} Bound;

/* Threads write slots without a lock. `check` is the key's low word XOR the other word, so that a
   slot with one word from each of two writes holds no key. */
typedef struct {
    _Atomic uint64_t check, high_and_bound;
} Slot;

/* A bucket is one cache line, so a look-up costs one miss. A bound is a total and its quality. */
enum { WAYS = 64 / sizeof(Slot), BOUND_BITS = TOTAL_BITS + 2 };
static_assert(EXACT < 4, "a quality takes two bits");

typedef struct {
    Slot (*buckets)[WAYS];
    size_t mask;
} Memo;

/* SplitMix64. */
INLINE uint64_t scramble(uint64_t x)
{
    x = (x + 1) * 0x9e3779b97f4a7c15u;
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9u;
    x = (x ^ x >> 27) * 0x94d049bb133111ebu;
    return x ^ x >> 31;
}

INLINE Key key_of(uint64_t number)
{
    return (Key){scramble(2 * number), scramble(2 * number + 1)};
}

INLINE Key key_sum(Key a, Key b)
{
    return (Key){a.low + b.low, a.high + b.high};
}

INLINE Slot *bucket_of(const Memo *memo, Key key)
{
    return memo->buckets[key.low & memo->mask];
}

/* Whether the slot is about `key`. Its bound is read in any case. */
INLINE bool read_slot(const Slot *slot, Key key, Bound *bound)
{
    uint64_t check = atomic_load_explicit(&slot->check, memory_order_relaxed);
    uint64_t word = atomic_load_explicit(&slot->high_and_bound, memory_order_relaxed);
    *bound = (Bound){(int)(word >> 2 & IMPOSSIBLE), (Quality)(word & 3)};
    return (check ^ word) == key.low && (word ^ key.high) >> BOUND_BITS == 0;
}

INLINE void recall(const Memo *memo, Key key, Bound *bound)
{
    const Slot *bucket = bucket_of(memo, key);
    Bound known;
    for (int way = 0; way < WAYS; way++)
        if (read_slot(&bucket[way], key, &known))
            *bound = (Bound){MAX(known.total, bound->total), known.quality};
}

INLINE void remember(const Memo *memo, Key key, Bound bound)
{
    Slot *bucket = bucket_of(memo, key), *slot = bucket;
    for (int way = 0, least = INT32_MAX; way < WAYS; way++) {
        Bound known;
        int worth = read_slot(&bucket[way], key, &known) ? -1 : known.total;
        if (worth < least) {
            least = worth;
            slot = &bucket[way];
        }
    }
    uint64_t word = key.high >> BOUND_BITS << BOUND_BITS |
                    (uint64_t)MIN(bound.total, IMPOSSIBLE) << 2 | bound.quality;
    atomic_store_explicit(&slot->check, key.low ^ word, memory_order_relaxed);
    atomic_store_explicit(&slot->high_and_bound, word, memory_order_relaxed);
}
