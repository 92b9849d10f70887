/* What the exact search remembers about sets of codes: a hash table that forgets small sets first.
 */
#pragma once

#include "kernel.h"

/* A set's key is the sum of its codes' random keys. 105 of the bits are compared. */
typedef struct {
    uint64_t low, high;
} Key;

typedef enum { COUNTED, SCANNED, EXACT } Quality;

/* A lower bound on a set's total, and how it was found. */
typedef struct {
    int total;
    Quality quality;
} Bound;

typedef struct {
    uint64_t low, high_and_bound;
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

INLINE bool slot_holds(const Slot *slot, Key key)
{
    return slot->low == key.low && (slot->high_and_bound ^ key.high) >> BOUND_BITS == 0;
}

INLINE Bound slot_bound(const Slot *slot)
{
    return (Bound){(int)(slot->high_and_bound >> 2 & IMPOSSIBLE),
                   (Quality)(slot->high_and_bound & 3)};
}

INLINE void recall(const Memo *memo, Key key, Bound *bound)
{
    const Slot *bucket = bucket_of(memo, key);
    for (int way = 0; way < WAYS; way++)
        if (slot_holds(&bucket[way], key))
            *bound = slot_bound(&bucket[way]);
}

INLINE void remember(Memo *memo, Key key, Bound bound)
{
    Slot *bucket = bucket_of(memo, key), *slot = bucket;
    for (int way = 1; way < WAYS && !slot_holds(slot, key); way++)
        if (slot_holds(&bucket[way], key) ||
            slot_bound(&bucket[way]).total < slot_bound(slot).total)
            slot = &bucket[way];
    uint64_t packed = (uint64_t)MIN(bound.total, IMPOSSIBLE) << 2 | bound.quality;
    *slot = (Slot){key.low, key.high >> BOUND_BITS << BOUND_BITS | packed};
}
