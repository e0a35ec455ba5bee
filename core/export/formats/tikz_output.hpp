#pragma once

#include "core/export/picture.hpp"

namespace pixelstep::art {

/// A tikzpicture, with `points` to each of the picture's pixels. The picture must hold no bitmap.
std::string tikzOf(const Picture& picture, double points);

/// The same as a file, which compiles to a page of the picture's size and can also be \input.
std::string tikzFileOf(const Picture& picture);

} // namespace pixelstep::art
