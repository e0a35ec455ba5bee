#pragma once

#include "core/engine/scene.hpp"

namespace pixelstep {

/// A number for each pixel of a scene's buffer, which is 0 where nothing has been drawn.
struct WriteMap {
  enum class Kind : std::uint8_t {
    Overdraw, ///< how often the pixel was written
    Order,    ///< which of all the writes, from 1, was its last
  };

  Canvas values; ///< held in all 32 bits
  Int most = 0;
  Int writes = 0;
  Int pixels = 0; ///< that were written at all
};

/// After `step` steps. The box filter, which rewrites every sample, is left out.
WriteMap mapWrites(const Scene& scene, Int step, WriteMap::Kind kind, const Progress& progress = {});

} // namespace pixelstep
