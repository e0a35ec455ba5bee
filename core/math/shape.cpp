#include "core/math/shape.hpp"

#include <algorithm>

namespace pixelstep {

Triple lerp(const Triple& a, const Triple& b, const Number& t) {
  return {lerp(a[0], b[0], t), lerp(a[1], b[1], t), lerp(a[2], b[2], t)};
}

Vertex lerp(const Vertex& a, const Vertex& b, const Number& t) {
  if (t == 0) return a;
  if (t == 1) return b;
  Vertex result{lerp(a.at, b.at, t)};
  if (a.shade && b.shade)
    result.shade = std::make_shared<const Shade>(lerp(a.shade->color, b.shade->color, t),
                                                 lerp(a.shade->normal, b.shade->normal, t));
  return result;
}

std::size_t vertexCount(const Paths& paths) {
  std::size_t count = 0;
  for (const Path& path : paths) count += path.size();
  return count;
}

Number signedArea(const Path& ring) {
  Number twice;
  for (std::size_t i = 0; i < ring.size(); ++i) twice += cross(ring[i].at, ring[(i + 1) % ring.size()].at);
  return twice / 2;
}

Path withoutRepeats(Path ring) {
  ring.erase(std::ranges::unique(ring, {}, &Vertex::at).begin(), ring.end());
  if (ring.size() > 1 && ring.back().at == ring.front().at) ring.pop_back();
  return ring;
}

std::string vertexName(std::size_t index) {
  const std::string letter(1, static_cast<char>('A' + index % 26));
  return index < 26 ? letter : letter + std::to_string(index / 26);
}

} // namespace pixelstep
