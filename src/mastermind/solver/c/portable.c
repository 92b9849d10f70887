#define VECTOR_BYTES 16
#include "exact.h"
#include "greedy.h"

const Kernel portable_kernel = {greedy_guess, greedy_tree, exact_search};
