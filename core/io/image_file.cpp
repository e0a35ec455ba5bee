#include "core/io/image_file.hpp"

#include "core/base/error.hpp"
#include "core/engine/box_filter.hpp"
#include "core/io/files.hpp"

#include <png.h>

#include <memory>

namespace pixelstep {
namespace {

Image rowsOf(const Canvas& canvas, YAxis yAxis) {
  const PixelBox& box = canvas.box();
  Image image{box.width, box.height, std::vector<std::uint8_t>(static_cast<std::size_t>(3 * box.width * box.height))};
  auto out = image.bytes.begin();
  for (Int row = 0; row < box.height; ++row) {
    const Pixel first{box.origin.x, yAxis == YAxis::Up ? box.last().y - row : box.origin.y + row};
    for (const Color color : std::span(&canvas[first], static_cast<std::size_t>(box.width)))
      for (std::size_t c = 0; c < 3; ++c) *out++ = static_cast<std::uint8_t>(color.channel(c));
  }
  return image;
}

std::string ppmBytes(const Image& image) {
  std::string bytes = "P6\n" + std::to_string(image.width) + " " + std::to_string(image.height) + "\n255\n";
  return bytes.append(reinterpret_cast<const char*>(image.bytes.data()), image.bytes.size());
}

std::string pngBytes(const Image& image) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = static_cast<png_uint_32>(image.width);
  png.height = static_cast<png_uint_32>(image.height);
  png.format = PNG_FORMAT_RGB;
  png.flags = PNG_IMAGE_FLAG_FAST;
  std::string bytes;
  bytes.resize_and_overwrite(PNG_IMAGE_PNG_SIZE_MAX(png), [&](char* memory, std::size_t size) {
    return png_image_write_to_memory(&png, memory, &size, 0, image.bytes.data(), 0, nullptr) != 0 ? size : 0;
  });
  if (bytes.empty()) throw InputError(std::string("cannot be encoded: ") + static_cast<const char*>(png.message));
  return bytes;
}

} // namespace

Image Image::filled(Int width, Int height, Color color) {
  Image image{width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(3 * width * height))};
  for (Int i = 0; i < width * height && color != black; ++i) image.set({i, 0}, color);
  return image;
}

Image imageOf(const Scene& scene, const Canvas& buffer) {
  if (scene.samples == 1) return rowsOf(buffer, scene.conventions.yAxis);
  return rowsOf(filtered(buffer, scene.samples, scene.conventions.colorRounding), scene.conventions.yAxis);
}

void checkImageName(const std::filesystem::path& file) {
  if (extensionOf(file) != ".png" && extensionOf(file) != ".ppm")
    throw InputError(file.string() + ": an image's name must end in .png or .ppm");
}

std::string bytesToSave(const Image& image, const std::filesystem::path& file) {
  checkImageName(file);
  return within(file.string(), [&] { return extensionOf(file) == ".ppm" ? ppmBytes(image) : pngBytes(image); });
}

void saveImage(const Image& image, const std::filesystem::path& file) { saveBytes(bytesToSave(image, file), file); }

} // namespace pixelstep
