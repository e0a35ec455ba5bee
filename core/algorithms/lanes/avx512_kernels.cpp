#ifdef __x86_64__

#include "core/algorithms/lanes/kernel_code.hpp"

pixelstep::Kernels pixelstep::avx512Kernels() { return KernelsFor<xsimd::avx512dq>::all(); }

#endif
