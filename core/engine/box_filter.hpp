#pragma once

#include "core/engine/item.hpp"
#include "core/raster/canvas.hpp"

namespace pixelstep {

/// The last stage of a supersampled run. It replaces each pixel's block of samples with their average.
ItemPtr makeBoxFilter(PixelBox canvas, Int samples);

/// The picture that a sample buffer stands for, whether or not the filter has reached each pixel.
Canvas filtered(const Canvas& buffer, Int samples, ColorRounding rounding);

} // namespace pixelstep
