#pragma once

#include "core/engine/fields.hpp"
#include "core/engine/world.hpp"

namespace pixelstep {

/// A projection as the user gave it.
struct Lens {
  enum class Kind : std::uint8_t { Perspective, Orthographic };

  Kind kind = Kind::Perspective;
  Number degrees = 60;
  Window box{{{-2, -2}, {2, 2}}};
  Number nearDistance = 1;
  Number farDistance = 100;

  /// `projection`, `near` and `far`.
  Fields fields();
  /// Throws InputError.
  void check() const;

  /// Sets the projection of a world that has its viewport.
  void applyTo(World& world) const;
  /// Where the matrix's entries come from.
  Value working(const PixelBox& viewport) const;

private:
  double focalLength() const;
};

} // namespace pixelstep
