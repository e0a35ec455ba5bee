#include "core/algorithms/pipeline/face_sort.hpp"
#include "core/algorithms/pipeline/raster_narrator.hpp"
#include "core/engine/algorithm.hpp"
#include "core/engine/mistakes.hpp"

namespace pixelstep {
namespace {

/// One step for each pixel of a run. `colorAt` takes a pixel's weights, and `explain` the Explanation and a Fragment.
/// Flattened, it keeps the weights in registers.
template <bool TestsDepth>
[[gnu::flatten]] void drawRun(Int y, PixelRun run, const WeightsAlong weights, const TriangleDepth depth,
                              bool keepsFarther, const auto& colorAt, const auto& explain, auto& t) {
  std::uint32_t oldDepth = farDepth.rgb; // of the latest pixel, which is the one that a pass stops at
  const auto explainAt = [&](Explanation& e, Int x) { explain(e, Fragment{{x, y}, weights.at(x), oldDepth}); };
  if constexpr (TestsDepth) {
    Color* const depths = t.depthRow({run.first, y}, run.size());
    const auto tested = [&oldDepth, &colorAt, weights, depth, depths, keepsFarther](Int x) -> std::optional<Color> {
      const Weights here = weights.at(x);
      const std::uint32_t z = depth.at(here);
      std::uint32_t& stored = depths[x - weights.firstX].rgb;
      oldDepth = stored;
      if (!wins(z, stored, keepsFarther)) return std::nullopt;
      stored = z;
      return colorAt(here);
    };
    t.span(y, run.first, run.last, tested, explainAt);
  } else {
    t.span(y, run.first, run.last, [&colorAt, weights](Int x) { return colorAt(weights.at(x)); }, explainAt);
  }
}

template <bool TestsDepth> struct Rasterizer {
  static constexpr About about{.name = "rasterize",
                               .title = "Rasterize",
                               .summary = "Finds each triangle's pixels, and the depth and colour of each.",
                               .topic = Topic::Pipeline,
                               .rank = 0,
                               .output = Output::Areas,
                               .readsCanvas = TestsDepth,
                               .usesDepth = TestsDepth};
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
                       Int firstRow, bool keepsFarther, const auto& tell, auto& t) {
    const auto explain = [&](Explanation& e, const Fragment& fragment) { tell().fragment(e, fragment); };
    const TriangleDepth depth(settings, triangle);
    // Many triangles of a fine mesh cover no pixel, and so are never lit.
    std::optional<TriangleShader> made;
    forEachRow(coverage, firstRow, [&](Int y, const RowCoverage& row) {
      const PixelRun run = row.solved(coverage.box());
      if (run.empty()) return;
      const TriangleShader& shader = made ? *made : made.emplace(settings, triangle);
      const auto drawWith = [&](const auto& colorAt) {
        drawRun<TestsDepth>(y, run, WeightsAlong(coverage, {run.first, y}), depth, keepsFarther, colorAt, explain, t);
      };
      if (shader.flat())
        drawWith([color = *shader.flat()](Weights /*weights*/) { return color; });
      else if (settings.shading == Shading::Phong)
        drawWith([&](Weights weights) { return shader.rounded(shader.litAt(weights)); });
      else
        drawWith([&](Weights weights) { return shader.rounded(shader.blendedAt(weights)); });
    });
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
    forEachBand(mesh->triangles.size(), t, [&](std::size_t place, Int firstRow) {
      const bool keepsFarther = t.slips(mistakes::fartherKept);
      const std::size_t index =
          order ? order->triangles[keepsFarther ? mesh->triangles.size() - 1 - place : place] : place;
      const ScreenTriangle& triangle = mesh->triangles[index];
      const auto tell = [&] {
        return RasterNarrator(settings, index, [&](Pixel pixel) { return t.depthAt(pixel); }, keepsFarther);
      };
      if (firstRow == 0) {
        t.row([&] { return tell().row(); });
        t.step([&](Explanation& e) { tell().setUp(e); });
      }
      return withCoverage(settings, triangle, [&](const auto& coverage) {
        if (coverage.box().height == 0) return Int{0};
        for (std::size_t i = 0; i < pointsLit && firstRow == 0; ++i)
          t.step([&](Explanation& e) { tell().light(e, i); });
        drawBand(settings, triangle, coverage, firstRow, keepsFarther, tell, t);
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
