#include "core/engine/parameters.hpp"

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/math/number_text.hpp"

#include <algorithm>

namespace pixelstep {
namespace {

void checkOnePerPoint(const std::string& name, std::size_t given, std::size_t points) {
  if (given != 0 && given != points)
    throw InputError(name + ": there are " + std::to_string(given) + " for " + std::to_string(points) +
                     " points; give one for each point");
}

} // namespace

Ink Ink::of(Color color, std::string name) {
  return {{color.channel(0), color.channel(1), color.channel(2)}, name.empty() ? toHex(color) : std::move(name), true};
}

Color Ink::rounded(ColorRounding rounding) const { return roundedColor(channels, rounding); }

Color roundedColor(const Triple& channels, ColorRounding rounding) {
  const auto whole = [&](const Number& channel) {
    return std::clamp<Int>(rounding == ColorRounding::Nearest ? channel.nearest() : channel.snapped().floor(), 0, 255);
  };
  return Color::fromChannels(whole(channels[0]), whole(channels[1]), whole(channels[2]));
}

void Points::resolve(const Shape* previous, bool alwaysClosed) {
  if (source == Source::Previous && previous == nullptr)
    throw InputError("points: \"previous\" needs an item above that has points");
  shape = source == Source::Previous ? *previous : Shape{given};
  shape.closed = alwaysClosed || closed.value_or(shape.closed);
  if (colors->empty() && normals->empty()) return;

  const std::size_t count = vertexCount(*shape.paths);
  checkOnePerPoint("colors", colors->size(), count);
  checkOnePerPoint("normals", normals->size(), count);
  shape.hasColors = shape.hasColors || !colors->empty();
  shape.hasNormals = shape.hasNormals || !normals->empty();
  std::size_t index = 0;
  for (Path& path : shape.paths.edit()) {
    for (Vertex& vertex : path) {
      Shade shade = vertex.shade ? *vertex.shade : Shade();
      if (!colors->empty()) shade.color = (*colors)[index].channels;
      if (!normals->empty()) shade.normal = (*normals)[index];
      vertex.shade = std::make_shared<const Shade>(std::move(shade));
      ++index;
    }
  }
}

Paths onePath(const std::vector<Point>& points) {
  Path path;
  for (const Point& point : points) path.push_back({point});
  return {path};
}

Bounds Window::bounds() const {
  Bounds result;
  for (const Point& corner : corners) result.add(corner);
  return result;
}

Path Window::ring() const {
  if (isRectangle()) {
    const Bounds box = bounds();
    return withoutRepeats({{box.low}, {{box.high.x, box.low.y}}, {box.high}, {{box.low.x, box.high.y}}});
  }
  Path ring = withoutRepeats(onePath(corners).front());
  if (signedArea(ring).sign() < 0) std::reverse(ring.begin() + 1, ring.end());
  return ring;
}

void checkCoordinates(const Point& point) {
  for (const Number* coordinate : {&point.x, &point.y})
    if (*coordinate > limits::coordinate || *coordinate < -limits::coordinate)
      throw InputError(toText(*coordinate) + " is past the limit for coordinates, ±" +
                       withThousands(limits::coordinate));
}

} // namespace pixelstep
