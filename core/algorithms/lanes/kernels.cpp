#include "core/algorithms/lanes/kernel_code.hpp"

namespace pixelstep {

const std::vector<Kernels>& availableKernels() {
  static const std::vector<Kernels> all = [] {
    std::vector<Kernels> found;
#ifdef __x86_64__
    if (__builtin_cpu_supports("x86-64-v4")) found.push_back(avx512Kernels());
    if (__builtin_cpu_supports("x86-64-v3")) found.push_back(avx2Kernels());
#endif
    found.push_back(KernelsFor<xsimd::default_arch>::all());
    return found;
  }();
  return all;
}

} // namespace pixelstep
