#pragma once

#include "core/math/shape.hpp"

#include <filesystem>

namespace pixelstep {

struct Drawing {
  Paths paths;
};

/// The number of polylines, then for each its number of points and that many pairs. Throws InputError.
Drawing readPolylineFile(const std::filesystem::path& file);

} // namespace pixelstep
