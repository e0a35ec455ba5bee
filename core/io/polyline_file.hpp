#pragma once

#include "core/math/shape.hpp"

#include <filesystem>
#include <string_view>

namespace pixelstep {

struct Drawing {
  Paths paths;
  Bounds extents; ///< empty unless the file gives them
};

/// A plain polyline file, or GRS in any of its forms. Throws InputError with the line and the cause.
Drawing parsePolylines(std::string_view text);
Drawing readPolylineFile(const std::filesystem::path& file);

} // namespace pixelstep
