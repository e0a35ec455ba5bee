#include "core/algorithms/clip/bridges.hpp"

#include <map>

namespace pixelstep {

std::vector<std::pair<Point, Point>> bridgesOf(const Path& ring, const std::vector<ClipEdge>& edges) {
  struct Stop {
    Point at;
    int forward = 0; // the change, here, in how many of the ring's edges run each way
    int backward = 0;
  };

  std::vector<std::pair<Point, Point>> bridges;
  for (const ClipEdge& edge : edges) {
    std::map<Number, Stop> stops;
    const auto stopAt = [&](const Point& point) {
      return stops.try_emplace(dot(point, edge.to - edge.from), point).first;
    };
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Point& a = ring[i].at;
      const Point& b = ring[(i + 1) % ring.size()].at;
      if (sideOf(edge.from, edge.to, a) != 0 || sideOf(edge.from, edge.to, b) != 0) continue;
      const auto start = stopAt(a);
      const auto end = stopAt(b);
      if (start->first < end->first) {
        ++start->second.forward;
        --end->second.forward;
      } else {
        ++end->second.backward;
        --start->second.backward;
      }
    }
    Stop running;
    for (const auto& [distance, stop] : stops) {
      if (running.forward > 0 && running.forward == running.backward) bridges.emplace_back(running.at, stop.at);
      running = {stop.at, running.forward + stop.forward, running.backward + stop.backward};
    }
  }
  return bridges;
}

} // namespace pixelstep
