#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/io/image_file.hpp"

#include <png.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <csetjmp>
#include <cstring>

namespace pixelstep {
namespace {

constexpr std::string_view pngSignature = "\x89PNG";

void checkSize(Int width, Int height) {
  if (std::min(width, height) < 1 || std::max(width, height) > limits::canvasSide)
    throw InputError(
        formatted("it is {0} × {1} pixels, and must be from 1 × 1 to {2} × {2}", width, height, limits::canvasSide));
}

/// libpng's simplified reader would apply a file's gamma, and so change the numbers that a student's program wrote.
class PngReader {
public:
  explicit PngReader(std::string_view bytes)
      : rest_(bytes), png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_struct*, const char*) {})),
        info_(png_create_info_struct(png_)) {}
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Image read(Color behind) {
    if (!decode()) throw InputError("it is a damaged PNG: " + fault_);
    if (png_get_channels(png_, info_) == 4) flatten(behind);
    return std::move(image_);
  }

private:
  static void fail(png_struct* png, const char* message) {
    static_cast<PngReader*>(png_get_error_ptr(png))->fault_ = message;
    png_longjmp(png, 1);
  }

  static void supply(png_struct* png, png_byte* into, std::size_t count) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (count > rest.size()) png_error(png, "it ends too soon");
    std::memcpy(into, rest.data(), count);
    rest.remove_prefix(count);
  }

  /// A fault jumps back to its first line, so it keeps no local that has a destructor.
  bool decode() {
    if (setjmp(png_jmpbuf(png_)) != 0) return false;
    png_set_read_fn(png_, this, supply);
    png_read_info(png_, info_);
    image_.width = png_get_image_width(png_, info_);
    image_.height = png_get_image_height(png_, info_);
    checkSize(image_.width, image_.height);
    png_set_expand(png_);
    png_set_scale_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    const std::size_t stride = png_get_rowbytes(png_, info_);
    image_.bytes.resize(stride * static_cast<std::size_t>(image_.height));
    for (std::size_t at = 0; at < image_.bytes.size(); at += stride) rows_.push_back(&image_.bytes[at]);
    png_read_image(png_, rows_.data());
    return true;
  }

  void flatten(Color behind) {
    std::vector<std::uint8_t>& bytes = image_.bytes;
    const std::size_t count = bytes.size() / 4;
    bool drawsInIt = false;
    for (std::size_t i = 0; i < count && !drawsInIt; ++i)
      drawsInIt =
          bytes[4 * i + 3] == 255 && Color::fromChannels(bytes[4 * i], bytes[4 * i + 1], bytes[4 * i + 2]) == behind;
    if (drawsInIt) behind.rgb ^= white.rgb;
    for (std::size_t i = 0; i < count; ++i) {
      const int alpha = bytes[4 * i + 3];
      for (std::size_t c = 0; c < 3; ++c)
        bytes[3 * i + c] =
            alpha == 255
                ? bytes[4 * i + c]
                : static_cast<std::uint8_t>((bytes[4 * i + c] * alpha + behind.channel(c) * (255 - alpha) + 127) / 255);
    }
    bytes.resize(3 * count);
  }

  std::string_view rest_;
  png_struct* png_;
  png_info* info_;
  Image image_;
  std::vector<png_byte*> rows_;
  std::string fault_;
};

/// P1 to P6: bits, greys or colours, as text and then as bytes.
class PnmReader {
public:
  explicit PnmReader(std::string_view bytes) : kind_(bytes[1] - '0'), rest_(bytes.substr(2)) {}

  Image read() {
    const Int width = number("its width");
    const Int height = number("its height");
    checkSize(width, height);
    const bool bits = kind_ % 3 == 1;
    most_ = bits ? 1 : number("its greatest value");
    if (most_ < 1 || most_ > 65535)
      throw InputError(formatted("its greatest value is {}, and must be from 1 to 65535", most_));
    const Int channels = kind_ % 3 == 0 ? 3 : 1;
    const Int stride = kind_ == 4 ? (width + 7) / 8 : width * channels * (kind_ > 3 && most_ > 255 ? 2 : 1);
    // A header written in text mode on Windows ends in two bytes.
    if (kind_ > 3)
      rest_.remove_prefix(std::min<std::size_t>(
          rest_.size(), rest_.starts_with("\r\n") && std::ssize(rest_) == stride * height + 2 ? 2 : 1));
    if (std::ssize(rest_) < stride * height)
      throw InputError(formatted("it ends too soon for {} × {} pixels", width, height));
    if (kind_ == 6 && most_ == 255) return {width, height, {rest_.begin(), rest_.begin() + stride * height}};

    Image image = Image::filled(width, height, black);
    auto out = image.bytes.begin();
    for (Int y = 0; y < height; ++y) {
      for (Int i = 0; i < width * channels; ++i) {
        const Int value = sample(y * stride, i);
        if (value > most_)
          throw InputError(formatted("row {} has the value {}, past its greatest, {}", y + 1, value, most_));
        out = std::fill_n(out, 3 / channels,
                          static_cast<std::uint8_t>(((bits ? 1 - value : value) * 255 + most_ / 2) / most_));
      }
    }
    return image;
  }

private:
  Int sample(Int rowStart, Int i) {
    const auto byte = [&](Int at) -> Int {
      return static_cast<unsigned char>(rest_[static_cast<std::size_t>(rowStart + at)]);
    };
    if (kind_ <= 3) return number("a pixel's value", kind_ == 1 ? 1 : 12);
    if (kind_ == 4) return (byte(i / 8) >> (7 - i % 8)) & 1;
    return most_ > 255 ? byte(2 * i) * 256 + byte(2 * i + 1) : byte(i);
  }

  Int number(const char* what, std::size_t mostDigits = 12) {
    while (!rest_.empty() && (rest_[0] == '#' || std::isspace(static_cast<unsigned char>(rest_[0])) != 0))
      rest_.remove_prefix(rest_[0] == '#' ? std::min(rest_.size(), rest_.find_first_of("\r\n")) : 1);
    std::uint32_t value = 0;
    const std::string_view digits = rest_.substr(0, mostDigits);
    const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), value);
    if (rest_.empty()) throw InputError(formatted("it ends where {} should be", what));
    if (fault != std::errc())
      throw InputError(formatted("it has {} where {} should be, as a whole number from 0 up",
                                 inQuotes(rest_.substr(0, std::min<std::size_t>(12, rest_.find_first_of(" \r\n")))),
                                 what));
    rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
    return value;
  }

  int kind_;
  std::string_view rest_;
  Int most_ = 255;
};

} // namespace

bool isImage(std::string_view bytes) {
  if (bytes.starts_with(pngSignature)) return true;
  if (bytes.size() < 3 || bytes[0] != 'P' || bytes[1] < '1' || bytes[1] > '6') return false;
  // A list of vertices may begin "P1 (3, 4)", or have "P2" on its next line.
  const std::size_t next = bytes.find_first_not_of(" \t\r\n", 2);
  if (next == 2 || next == std::string_view::npos || (bytes[next] != '#' && (bytes[next] < '0' || bytes[next] > '9')))
    return false;
  return bytes[1] > '2' || !bytes.contains("\nP");
}

Image decodeImage(std::string_view bytes, Color behind) {
  if (!isImage(bytes)) throw InputError("it is not a PNG or PPM image");
  return bytes.starts_with(pngSignature) ? PngReader(bytes).read(behind) : PnmReader(bytes).read();
}

} // namespace pixelstep
