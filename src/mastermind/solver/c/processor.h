/* Which build of the loops this processor can run. Only x86-64 has more than one. */
#pragma once

#include "kernel.h"

typedef enum { PLAIN, PORTABLE, AVX2 } Build;

#ifdef __x86_64__
#include <cpuid.h>

static Build best_build_for_processor(void)
{
    unsigned a, b, c, d, saved_registers = 0;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_SSSE3))
        return PLAIN;
    if (c & bit_OSXSAVE) /* The system too must know the wide registers. */
        __asm__ volatile("xgetbv" : "=a"(saved_registers), "=d"(d) : "c"(0));
    bool has_avx = (c & bit_AVX) && (saved_registers & 6) == 6;
    return has_avx && __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2) ? AVX2 : PORTABLE;
}

static const Kernel *kernel_of(Build build)
{
    return build == AVX2 ? &avx2_kernel : build == PORTABLE ? &portable_kernel : &plain_kernel;
}
#else
static Build best_build_for_processor(void)
{
    return PORTABLE;
}

static const Kernel *kernel_of(Build build)
{
    (void)build;
    return &portable_kernel;
}
#endif
