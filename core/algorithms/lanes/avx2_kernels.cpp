#ifdef __x86_64__

#include "core/algorithms/lanes/kernel_code.hpp"

pixelstep::Kernels pixelstep::avx2Kernels() { return KernelsFor<xsimd::avx2>::all(); }

#endif
