#include "core/base/format.hpp"
#include "core/io/preset.hpp"
#include "tests/bench/peers/peer.hpp"
#include "tests/bench/preset_text.hpp"
#include "tests/bench/sections.hpp"
#include "tests/bench/timing.hpp"

#include <ranges>

namespace pixelstep {
namespace {

/// Edge rules differ, so another library may put a pixel next door, and round a blended colour differently.
bool isNear(const Canvas& picture, Pixel pixel, Color color) {
  const PixelBox around = justPixel(pixel).grown(1).cutTo(picture.box());
  const auto matches = [&](Color other) {
    const auto close = [&](std::size_t i) { return std::abs(other.channel(i) - color.channel(i)) <= 2; };
    return close(0) && close(1) && close(2);
  };
  if (matches(picture[pixel])) return true;
  for (Pixel first = around.origin; first.y <= around.last().y; ++first.y)
    if (std::any_of(&picture[first], &picture[first] + around.width, matches)) return true;
  return false;
}

/// The percentage of the pixels that `picture` has changed, for which `other` has their colour within one pixel.
double percentFound(const Canvas& start, const Canvas& picture, const Canvas& other) {
  double changed = 0;
  double found = 0;
  for (Pixel pixel; pixel.y < benchSide; ++pixel.y)
    for (pixel.x = 0; pixel.x < benchSide; ++pixel.x) {
      if (((picture[pixel].rgb ^ start[pixel].rgb) & white.rgb) == 0) continue;
      ++changed;
      if (isNear(other, pixel, picture[pixel])) ++found;
    }
  return changed > 0 ? 100 * found / changed : 0;
}

struct Contender {
  std::string name;
  Attempt attempt;
  double best = std::numeric_limits<double>::infinity();
  double agreement = 100;
};

/// Each takes its turn in every round, on the same memory. Ours is the first, and the others' pictures are held to it.
void race(std::vector<Contender>& contenders, const Canvas& start, Canvas& canvas, int rounds) {
  Canvas ours;
  for (int round = 0; round < rounds; ++round) {
    const double fastestPeer = std::ranges::min(contenders | std::views::drop(1), {}, &Contender::best).best;
    for (Contender& each : contenders) {
      const bool isOurs = &each == contenders.data();
      if (!isOurs && round > 1 && each.best > 3 * fastestPeer) continue;
      canvas = start;
      each.best = std::min(each.best, millisecondsFor(each.attempt.draw));
      if (round > 0) continue;
      each.attempt.fetch();
      if (isOurs)
        ours = canvas;
      else
        each.agreement = std::min(percentFound(start, ours, canvas), percentFound(start, canvas, ours));
    }
  }
}

std::vector<std::string> rowFor(const DrawingJob& drawing, const std::vector<Peer>& peers,
                                const BenchOptions& options) {
  Random random = options.randomFor(drawing.name);
  const Shapes shapes = drawing.shapes(random);
  Canvas start({{0, 0}, benchSide, benchSide}, black);
  if (drawing.underlay) drawing.underlay(start, random);
  Canvas canvas(start.box(), black);

  const Document document = parsePreset(presetOf(shapes, drawing.algorithm));
  Scene scene;
  const double preparing = bestOf(std::min(options.rounds, 3), [&] {
    scene = {};
    return millisecondsFor([&] { scene = prepare(document); });
  });
  scene.checked();
  std::vector<Contender> contenders{{"Pixelstep", {[&] { paint(scene, canvas); }}}};
  for (const Peer& peer : peers)
    if (const auto attempt = peer.attempt ? peer.attempt(shapes, canvas) : std::nullopt)
      contenders.push_back({peer.name, *attempt});
  if (contenders.size() == 1) return {drawing.name, "no peer is installed"};
  race(contenders, start, canvas, options.rounds);

  const std::span others = std::span(contenders).subspan(1);
  std::ranges::sort(others, {}, &Contender::best);
  std::vector<std::string> times;
  for (const Contender& peer : others) {
    if (peer.agreement < 90)
      throw std::runtime_error(
          formatted("{}: {} agrees on only {:.1f}% of the pixels", drawing.name, peer.name, peer.agreement));
    times.push_back(peer.name + " " + figure(peer.best));
  }
  const double ours = contenders[0].best;
  const double lead = others[0].best / ours;
  return {drawing.name,
          joined(times, ", "),
          figure(ours),
          judged(formatted("{:.2f}×", lead), lead >= drawing.target),
          formatted("{}×", drawing.target),
          formatted("{:.1f}%", others[0].agreement),
          figure(preparing)};
}

} // namespace

void measureDrawing(const BenchOptions& options) {
  const std::vector peers{aggPeer(), cairoPeer(), openCvPeer(), llvmpipePeer()};
  std::vector<std::string> versions;
  versions.reserve(peers.size());
  for (const Peer& peer : peers) versions.push_back(peer.name + " " + peer.version);
  Table table("Drawing\n\nPeers: " + joined(versions, "; ") + ".",
              {"Workload", "Peers, ms", "Pixelstep, ms", "Lead", "Target", "Same pixels", "`prepare`, ms"}, 2);
  for (const DrawingJob& drawing : drawings())
    if (options.wants("drawing " + drawing.algorithm + " " + drawing.name)) table.add(rowFor(drawing, peers, options));
}

} // namespace pixelstep
