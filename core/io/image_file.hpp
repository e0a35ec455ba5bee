#pragma once

#include "core/engine/scene.hpp"

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace pixelstep {

/// Three bytes to a pixel, from the top row down.
struct Image {
  Int width = 0;
  Int height = 0;
  std::vector<std::uint8_t> bytes;

  static Image filled(Int width, Int height, Color color);

  // A place is a column and a row, from the top left.
  Color at(Pixel place) const {
    const std::uint8_t* channels = &bytes[indexOf(place)];
    return Color::fromChannels(channels[0], channels[1], channels[2]);
  }
  void set(Pixel place, Color color) {
    std::uint8_t* channels = &bytes[indexOf(place)];
    for (std::size_t c = 0; c < 3; ++c) channels[c] = static_cast<std::uint8_t>(color.channel(c));
  }
  std::span<const std::uint8_t> row(Int y) const {
    return {&bytes[indexOf({0, y})], 3 * static_cast<std::size_t>(width)};
  }
  std::size_t indexOf(Pixel place) const { return static_cast<std::size_t>(3 * (place.y * width + place.x)); }
};

/// The scene's canvas, pixel for pixel, from its sample buffer.
Image imageOf(const Scene& scene, const Canvas& buffer);

/// Whether a file begins as a PNG does, or a PPM or one of its grey and black-and-white kin.
bool isImage(std::string_view bytes);
/// The values as they are stored, with no gamma, scaled to 8 bits. What is transparent shows `behind`, or its
/// negative if the image draws in that very colour. Throws InputError.
Image decodeImage(std::string_view bytes, Color behind);

/// Throws InputError unless the name ends in .png or .ppm.
void checkImageName(const std::filesystem::path& file);
/// Both throw InputError with the file's name and the cause. The name chooses the format.
std::string bytesToSave(const Image& image, const std::filesystem::path& file);
void saveImage(const Image& image, const std::filesystem::path& file);

} // namespace pixelstep
