#include "core/algorithms/lanes/kernels.hpp"
#include "core/algorithms/pipeline/face_sort.hpp"
#include "core/algorithms/pipeline/raster_narrator.hpp"
#include "core/engine/algorithm.hpp"
#include "core/engine/mistakes.hpp"

#include <glm/common.hpp>

namespace pixelstep {
namespace {

/// How many rows before it is drawn a row is fetched from memory.
constexpr Int rowsAhead = 4;

/// Paints a run for Tracer::span, which takes as many pixels at once as it can.
struct RunPaint {
  const Kernels& kernels;
  const FragmentRun& run;
  std::uint32_t& oldDepth; ///< of the latest pixel, which is the one that a pass stops at
  Int lastX;               ///< of the canvas
  Color* depths = nullptr; ///< from the run's first pixel on, if they are tested
  Int ahead = 0;

  Color* depthAt(Int x) const { return depths != nullptr ? depths + (x - run.weights.firstX) : nullptr; }

  /// Draws the last few pixels in copies, since a whole vector of them would reach past the end of the row.
  [[gnu::noinline]] static void drawCarefully(RunPaint paint, Color* pixels, Int x, Int count) {
    const Int whole = count / mostLanes * mostLanes;
    const Int rest = count - whole;
    paint.kernels.drawFragments(paint.run, pixels, paint.depthAt(x), x, whole, 0);
    Color* const lastDepths = paint.depthAt(x + whole);
    std::array<Color, mostLanes> pixelCopies{};
    std::array<Color, mostLanes> depthCopies{};
    std::copy_n(pixels + whole, rest, pixelCopies.begin());
    if (lastDepths != nullptr) std::copy_n(lastDepths, rest, depthCopies.begin());
    paint.kernels.drawFragments(paint.run, pixelCopies.data(), lastDepths != nullptr ? depthCopies.data() : nullptr,
                                x + whole, rest, 0);
    std::copy_n(pixelCopies.begin(), rest, pixels + whole);
    if (lastDepths != nullptr) std::copy_n(depthCopies.begin(), rest, lastDepths);
  }

  std::optional<Color> operator()(Int x) const {
    if (depths != nullptr) oldDepth = depthAt(x)->rgb;
    Color pixel = farDepth; // no colour has all its bits set
    drawCarefully(*this, &pixel, x, 1);
    return pixel != farDepth ? std::optional(pixel) : std::nullopt;
  }
};

[[gnu::always_inline]] inline void paintRow(Color* pixels, Int x, Int count, RunPaint& paint) {
  if (paint.depths != nullptr) paint.oldDepth = paint.depthAt(x + count - 1)->rgb;
  if (x + count + mostLanes > paint.lastX) [[unlikely]]
    return RunPaint::drawCarefully(paint, pixels, x, count);
  paint.kernels.drawFragments(paint.run, pixels, paint.depthAt(x), x, count, paint.ahead);
}

/// Fetches the pixels and depths around a small triangle, which would otherwise wait for each of its rows. It goes a
/// row at a time while the one before is drawn, since the processor stalls if it is asked for all at once.
struct Lookahead {
  std::array<const Color*, 2> planes{};
  Int width = 0;
  Int stride = 0;
  Int rowsLeft = 0;

  [[gnu::always_inline]] void fetchRow() {
    if (rowsLeft == 0) return;
    --rowsLeft;
#pragma GCC unroll 2
    for (const Color* plane : planes) {
      __builtin_prefetch(plane + rowsLeft * stride);
      __builtin_prefetch(plane + rowsLeft * stride + width / 2);
      __builtin_prefetch(plane + rowsLeft * stride + width - 1);
    }
  }
};

[[gnu::always_inline]] inline Lookahead lookaheadTo(const RasterSettings& settings, const ScreenTriangle& triangle,
                                                    auto& t) {
  const auto at = [&](std::size_t corner) {
    return settings.vertexOf(triangle, corner).at * static_cast<double>(settings.factor);
  };
  const glm::dvec2 low = glm::min(glm::min(at(0), at(1)), at(2));
  const glm::dvec2 high = glm::max(glm::max(at(0), at(1)), at(2));
  constexpr double smallest = 3; // in a mesh this fine, each triangle is beside the last
  constexpr double largest = 40;
  const bool isSmall = high.y - low.y >= smallest && high.y - low.y <= largest && high.x - low.x <= largest;
  if (!isSmall || std::abs(low.x) + std::abs(low.y) > 4e9 * static_cast<double>(settings.factor)) return {};
  const Pixel first{static_cast<Int>(low.x), static_cast<Int>(low.y)};
  const PixelBox box =
      PixelBox{first, static_cast<Int>(high.x) - first.x + mostLanes - 1, static_cast<Int>(high.y) - first.y}.cutTo(
          settings.scissor);
  if (box.width == 0) return {};
  return {{t.depthRow(box.origin, 1), &t.canvas()[box.origin]}, box.width, t.canvas().stride(), box.height};
}

template <bool TestsDepth> struct Rasterizer {
  static constexpr About about{.name = "rasterize",
                               .title = "Rasterize",
                               .summary = "Finds each triangle's pixels, and the depth and colour of each.",
                               .topic = Topic::Pipeline,
                               .rank = 0,
                               .output = Output::Areas,
                               .readsCanvas = TestsDepth};
  std::shared_ptr<const World> world;
  std::shared_ptr<const ScreenMesh> mesh;
  std::shared_ptr<const FaceOrder> order{}; ///< null for the mesh's own
  Magnifier magnifier{};

  void magnify(const Magnifier& given) { magnifier = given; }

  Listing listing(const Conventions& conventions) const {
    Listing result{RasterCode(*world, shadingOf(*world, conventions)).lines,
                   rasterColumns(*world),
                   {"pixel_center", "color_rounding"},
                   {&mistakes::fartherKept}};
    if (world->shading != Shading::None || conventions.lighting == Switch::Off)
      result.conventions.emplace_back("lighting");
    return result;
  }

  Value remarkOn(Pixel pixel, const Conventions& conventions, const Canvas& before) const {
    return whyUncovered(RasterSettings(*world, *mesh, conventions, magnifier, before.box()), pixel);
  }

  /// Draws one band of a triangle's rows.
  static void drawBand(const RasterSettings& settings, const ScreenTriangle& triangle, const auto& coverage,
                       Int firstRow, bool keepsFarther, Lookahead& next, const auto& tell, auto& t) {
    const PixelBox box = coverage.box();
    const Int endY = box.origin.y + std::min(box.height, firstRow + bandHeight);
    auto rows = coverage.rowsFrom(box.origin.y + firstRow);
    // Many triangles of a fine mesh cover no pixel, and so are never lit.
    Int y = box.origin.y + firstRow;
    PixelRun run;
    while (y < endY && (run = rows.next().solved(box)).empty()) ++y;
    if (y >= endY) return;

    FragmentRun fragments(settings, triangle, WeightsAlong(coverage), keepsFarther);
    std::uint32_t oldDepth = farDepth.rgb;
    RunPaint paint{*settings.kernels, fragments, oldDepth, t.bounds().last().x};
    if (TestsDepth && box.height > bandHeight && endY + rowsAhead <= settings.scissor.last().y)
      paint.ahead = rowsAhead * t.canvas().stride();
    for (; y < endY; ++y, run = rows.next().solved(box)) {
      next.fetchRow();
      if (run.empty()) continue;
      fragments.weights.startAt(coverage, {run.first, y});
      if constexpr (TestsDepth) paint.depths = t.depthRow({run.first, y}, run.size());
      t.span(y, run.first, run.last, paint,
             [&](Explanation& e, Int x) { tell().fragment(e, Fragment{{x, y}, fragments.weights.at(x), oldDepth}); });
    }
  }

  void run(const Conventions& conventions, auto& t) const {
    const RasterSettings settings(*world, *mesh, conventions, magnifier, t.bounds());
    if constexpr (TestsDepth) {
      t.clearDepth(settings.scissor);
      t.step([&](Explanation& e) {
        e.say(1, "Every pixel of the viewport starts at depth 1, the far plane; 0 is the near plane.");
        if (settings.scissor.width > 0) e.figure.cells(settings.scissor.origin, settings.scissor.last(), Tone::Window);
      });
    }
    const std::size_t pointsLit =
        settings.shading == Shading::Gouraud ? 3 : (settings.shading == Shading::Flat ? 1 : 0);
    Lookahead next;
    forEachBand(mesh->triangles.size(), t, [&](std::size_t place, Int firstRow) {
      const bool keepsFarther = t.slips(mistakes::fartherKept);
      const std::size_t index =
          order ? order->triangles[keepsFarther ? mesh->triangles.size() - 1 - place : place] : place;
      const ScreenTriangle& triangle = mesh->triangles[index];
      const auto tell = [&] {
        return RasterNarrator(settings, index, [&](Pixel pixel) { return t.depthAt(pixel); }, keepsFarther);
      };
      if (firstRow == 0) {
        while (next.rowsLeft > 0) next.fetchRow();
        if (TestsDepth && index + 1 < mesh->triangles.size())
          next = lookaheadTo(settings, mesh->triangles[index + 1], t);
        t.row([&] { return tell().row(); });
        t.step([&](Explanation& e) { tell().setUp(e); });
      }
      return withCoverage(settings, triangle, [&](const auto& coverage) {
        if (coverage.box().height == 0) return Int{0};
        for (std::size_t i = 0; i < pointsLit && firstRow == 0; ++i)
          t.step([&](Explanation& e) { tell().light(e, i); });
        drawBand(settings, triangle, coverage, firstRow, keepsFarther, next, tell, t);
        return coverage.box().height;
      });
    });
    // A step with no marks, so that the run ends on the bare picture.
    t.step([&](Explanation& e) {
      const int line = RasterCode(*world, settings.shading).triangle;
      if (mesh->triangles.empty())
        e.say(line, "Culling and clipping left no triangle to draw.");
      else
        e.say(line, "The picture is finished: {} done.",
              counted(mesh->triangles.size(), "triangle is", "triangles are"));
    });
  }
};

} // namespace

std::vector<ItemPtr> rasterStages(const std::shared_ptr<const World>& world,
                                  const std::shared_ptr<const ScreenMesh>& mesh) {
  if (world->visibility == Visibility::ZBuffer)
    return {std::make_shared<const ItemOf<Rasterizer<true>>>(Rasterizer<true>{world, mesh})};
  const auto order = std::make_shared<const FaceOrder>(*world, *mesh);
  return {faceSortStage(world, mesh, order),
          std::make_shared<const ItemOf<Rasterizer<false>>>(Rasterizer<false>{world, mesh, order})};
}

} // namespace pixelstep
