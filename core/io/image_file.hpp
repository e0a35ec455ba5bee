#pragma once

#include "core/engine/scene.hpp"

#include <cstdint>
#include <filesystem>
#include <vector>

namespace pixelstep {

/// Three bytes to a pixel, from the top row down.
struct Image {
  Int width = 0;
  Int height = 0;
  std::vector<std::uint8_t> bytes;
};

/// The scene's canvas, pixel for pixel, from its sample buffer.
Image imageOf(const Scene& scene, const Canvas& buffer);

/// Throws InputError unless the name ends in .png or .ppm.
void checkImageName(const std::filesystem::path& file);
/// Throws InputError with the file's name and the cause.
void saveImage(const Image& image, const std::filesystem::path& file);

} // namespace pixelstep
