#pragma once

#include <cstdlib>

namespace pixelstep {

/// Call before making a context. With no threads of its own, all of llvmpipe's work is on the caller's clock.
inline void useSoftwareGlOnThisThread() {
  setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
  setenv("__EGL_VENDOR_LIBRARY_DIRS", PIXELSTEP_SOFTWARE_GL "/../share/glvnd/egl_vendor.d", 1);
  setenv("LP_NUM_THREADS", "0", 1);
}

} // namespace pixelstep
