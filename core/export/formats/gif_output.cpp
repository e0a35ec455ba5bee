#include "core/export/formats/gif_output.hpp"

#include "core/base/error.hpp"

#include <gif_lib.h>

#include <climits>
#include <unordered_map>
#include <utility>

namespace pixelstep::art {
namespace {

constexpr int unchanged = 255; // the transparent entry, after the colours

void check(int status) {
  if (status != GIF_OK) throw InputError("cannot be encoded as a GIF");
}

int appendTo(GifFileType* file, const GifByteType* data, int length) {
  static_cast<std::string*>(file->UserData)
      ->append(reinterpret_cast<const char*>(data), static_cast<std::size_t>(length));
  return length;
}

int squaredDistance(Color a, Color b) {
  int sum = 0;
  for (std::size_t c = 0; c < 3; ++c) sum += (a.channel(c) - b.channel(c)) * (a.channel(c) - b.channel(c));
  return sum;
}

/// The commonest colours, exactly, less those too near a commoner one. giflib's quantizer would turn white to grey.
std::vector<Color> paletteFor(const std::unordered_map<std::uint32_t, int>& counts) {
  std::vector<std::pair<int, std::uint32_t>> common;
  common.reserve(counts.size());
  for (const auto& [rgb, count] : counts) common.emplace_back(-count, rgb);
  std::ranges::sort(common);
  for (int apart = 1;; apart *= 2) {
    std::vector<Color> chosen;
    for (const auto& [count, rgb] : common) {
      if (std::ranges::all_of(chosen, [&](Color other) { return squaredDistance({rgb}, other) >= apart; }))
        chosen.push_back({rgb});
      if (chosen.size() > unchanged) break;
    }
    if (chosen.size() <= unchanged) return chosen;
  }
}

} // namespace

GifWriter::~GifWriter() { close(); }

void GifWriter::close() {
  if (file_ != nullptr) EGifCloseFile(std::exchange(file_, nullptr), nullptr);
}

void GifWriter::begin(const Raster& first) {
  int fault = 0;
  file_ = EGifOpen(&bytes_, appendTo, &fault);
  check(file_ != nullptr ? GIF_OK : GIF_ERROR);
  EGifSetGifVersion(file_, true);
  check(EGifPutScreenDesc(file_, first.width, first.height, 8, 0, nullptr));
  constexpr std::string_view looping = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
  check(EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(file_, looping.size(), looping.data()));
  check(EGifPutExtensionBlock(file_, forEver.size(), forEver.data()));
  check(EGifPutExtensionTrailer(file_));
}

void GifWriter::add(Raster frame, double seconds) {
  if (file_ == nullptr) begin(frame);
  const auto changedAt = [&](int x, int y) -> std::optional<std::uint32_t> {
    const auto index = static_cast<std::size_t>(std::ptrdiff_t{y} * frame.width + x);
    if (!shown_.colors.empty() && shown_.colors[index] == frame.colors[index]) return std::nullopt;
    return frame.colors[index] & 0xFFFFFFU;
  };
  std::unordered_map<std::uint32_t, int> entries; // first each colour's count, and then its place in the palette
  glm::ivec2 low(INT_MAX);
  glm::ivec2 high(0);
  for (int y = 0; y < frame.height; ++y) {
    for (int x = 0; x < frame.width; ++x) {
      const std::optional<std::uint32_t> rgb = changedAt(x, y);
      if (!rgb) continue;
      ++entries[*rgb];
      low = glm::min(low, {x, y});
      high = glm::max(high, {x, y});
    }
  }
  low = glm::min(low, high);

  const std::vector<Color> palette = paletteFor(entries);
  for (auto& [rgb, entry] : entries)
    entry = static_cast<int>(
        std::ranges::min_element(palette, {}, [&](Color color) { return squaredDistance({rgb}, color); }) -
        palette.begin());
  std::array<GifColorType, 256> colors{};
  std::ranges::transform(palette, colors.begin(), [](Color color) {
    const auto byte = [&](std::size_t c) { return static_cast<GifByteType>(color.channel(c)); };
    return GifColorType{byte(0), byte(1), byte(2)};
  });

  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, static_cast<int>(std::lround(seconds * 100)), unchanged};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  check(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
  const ColorMapObject map{colors.size(), 8, false, colors.data()};
  const glm::ivec2 size = high - low + 1;
  check(EGifPutImageDesc(file_, low.x, low.y, size.x, size.y, false, &map));
  std::vector<GifPixelType> row;
  for (int y = low.y; y <= high.y; ++y) {
    row.clear();
    for (int x = low.x; x <= high.x; ++x) {
      const std::optional<std::uint32_t> rgb = changedAt(x, y);
      row.push_back(static_cast<GifPixelType>(rgb ? entries[*rgb] : unchanged));
    }
    check(EGifPutLine(file_, row.data(), size.x));
  }
  shown_ = std::move(frame);
}

std::string GifWriter::finish() {
  close();
  return std::move(bytes_);
}

} // namespace pixelstep::art
