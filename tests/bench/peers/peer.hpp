#pragma once

#include "tests/bench/drawings.hpp"

#include <optional>

namespace pixelstep {

/// A library that is ready to draw, with the shapes already in its own types.
struct Attempt {
  std::function<void()> draw;          ///< all that is timed
  std::function<void()> fetch = [] {}; ///< puts the picture on the canvas, if it was drawn elsewhere
};

struct Peer {
  std::string name;
  std::string version; ///< or why it is skipped
  /// Unset if the library is absent. It gives nothing for shapes that the library cannot draw.
  std::function<std::optional<Attempt>(const Shapes&, Canvas&)> attempt{};
};

Peer aggPeer();
Peer cairoPeer();
Peer llvmpipePeer();
Peer openCvPeer();

/// Peers draw into the canvas's own memory, as 32-bit BGRA.
inline unsigned char* bytesOf(Canvas& canvas) { return reinterpret_cast<unsigned char*>(&canvas[{0, 0}]); }
inline int rowBytesOf(const Canvas& canvas) { return static_cast<int>(canvas.stride()) * 4; }

} // namespace pixelstep
