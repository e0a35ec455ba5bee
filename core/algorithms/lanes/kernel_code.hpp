#pragma once

// Each file that includes this compiles it for its own instruction set. The kernels are flattened, so that the linker
// is never offered a copy of a shared function that some processor could not run.

#include "core/algorithms/lanes/kernels.hpp"
#include "core/algorithms/pipeline/fragments.hpp"

#include <xsimd/xsimd.hpp>

namespace pixelstep {

template <class Arch> class KernelsFor {
public:
  static Kernels all() { return {drawFragments, matchColor}; }

private:
  using Reals = xsimd::batch<double, Arch>;
  static constexpr Int lanes = Reals::size;
  static_assert(lanes <= mostLanes);

  // One for each of the doubles. xsimd has no batch of half the width, so these are the compiler's own.
  using Ints [[gnu::vector_size(4 * lanes)]] = std::int32_t;
  using Words [[gnu::vector_size(4 * lanes)]] = std::uint32_t;

  using LooseWords [[gnu::vector_size(4 * lanes), gnu::aligned(4)]] = std::uint32_t;

  static Words load(const Color* pixels) { return *reinterpret_cast<const LooseWords*>(pixels); }
  static void store(Color* pixels, Words words) { *reinterpret_cast<LooseWords*>(pixels) = words; }

  static Words packed(const Vec3<Reals>& levels) {
    const auto whole = [](const Reals& level) { return __builtin_convertvector(level.data, Ints); };
    return __builtin_convertvector(whole(levels.x) << 16 | whole(levels.y) << 8 | whole(levels.z), Words);
  }

  // Before AVX-512, only signed numbers convert in one instruction.
  static constexpr std::uint32_t topBit = 1U << 31U;
  static Reals realsOf(Words words) {
    return Reals(__builtin_convertvector(Ints(words ^ topBit), typename Reals::register_type)) + double{topBit};
  }
  static Words wordsOf(const Reals& reals) {
    return Words(__builtin_convertvector((xsimd::floor(reals) - double{topBit}).data, Ints)) ^ topBit;
  }

  /// Whether none of `mostLanes` stored depths is farther than this.
  static bool hides(const Color* depths, double nearest) {
    using Depths = xsimd::make_sized_batch_t<std::uint32_t, std::min<std::size_t>(2 * lanes, mostLanes)>;
    const Depths bound(static_cast<std::uint32_t>(TriangleDepth::inRange(nearest)));
    Depths farthest = bound;
    for (std::size_t i = 0; i < mostLanes; i += Depths::size)
      farthest = xsimd::max(farthest, Depths::load_unaligned(&depths[i].rgb));
    return xsimd::all(farthest == bound);
  }

  template <bool TestsDepth>
  static void shade(const FragmentRun& run, Color* pixels, Color* depths, Int x, Int count, Int ahead,
                    const auto& colorsAt) {
    static constexpr std::array<double, mostLanes> lane{0, 1, 2, 3, 4, 5, 6, 7};
    const auto skipped = static_cast<double>(x - run.weights.firstX);
    const Reals end = skipped + static_cast<double>(count);
    const auto shadeBatch = [&](Int i) {
      const Reals offset = Reals::load_unaligned(lane.data()) + (skipped + static_cast<double>(i));
      const WeightsOf<Reals> weights = run.weights.after(offset);
      Ints drawn;
      if constexpr (TestsDepth) {
        const Words stored = load(depths + i);
        const Reals old = realsOf(stored);
        const Reals depth = run.depth.levelAt(weights);
        const auto won = offset < end && wins(depth, old, run.keepsFarther);
        if (xsimd::none(won)) return;
        const Words kept = wordsOf(xsimd::select(won, TriangleDepth::inRange(depth), old));
        store(depths + i, kept);
        drawn = kept != stored; // a depth that won only by being out of range changes nothing
      } else {
        drawn = __builtin_convertvector((end - offset).data, Ints) > 0;
      }
      store(pixels + i, drawn ? colorsAt(weights) : load(pixels + i));
    };

    // Most of a long run is often behind what is there, and a bound on its depth shows that for less.
    const bool looksFirst = TestsDepth && count > 3 * mostLanes && !run.keepsFarther;
    DepthBound bound = looksFirst ? run.depth.boundFrom(run.weights, x) : DepthBound();
    for (Int i = 0; i < count; i += mostLanes, bound.nearest += bound.perBlock) {
      if constexpr (TestsDepth) __builtin_prefetch(depths + i + ahead);
      if (looksFirst && hides(depths + i, bound.nearest)) continue;
      __builtin_prefetch(pixels + i + ahead);
#pragma GCC unroll 4
      for (Int part = 0; part < mostLanes && i + part < count; part += lanes) shadeBatch(i + part);
    }
  }

  template <bool TestsDepth, Coloring Kind>
  [[gnu::flatten, gnu::noinline]] static void shadeBy(const FragmentRun& run, Color* pixels, Color* depths, Int x,
                                                      Int count, Int ahead) {
    const TriangleShader& shader = run.shader;
    shade<TestsDepth>(run, pixels, depths, x, count, ahead, [&](const WeightsOf<Reals>& weights) {
      if constexpr (Kind == Coloring::Flat)
        return Words{} + shader.flatColor().rgb;
      else if constexpr (Kind == Coloring::Blended)
        return packed(shader.levelsOf(shader.blendedAt(weights)));
      else
        return packed(shader.levelsOf(shader.litAt(weights)));
    });
  }

  [[gnu::flatten]] static void drawFragments(const FragmentRun& run, Color* pixels, Color* depths, Int x, Int count,
                                             Int ahead) {
    const auto draw = [&]<Coloring Kind>() {
      (depths != nullptr ? shadeBy<true, Kind> : shadeBy<false, Kind>)(run, pixels, depths, x, count, ahead);
    };
    switch (run.shader.coloring()) {
    case Coloring::Flat: return draw.template operator()<Coloring::Flat>();
    case Coloring::Blended: return draw.template operator()<Coloring::Blended>();
    case Coloring::Lit: return draw.template operator()<Coloring::Lit>();
    }
  }

  [[gnu::flatten]] static void matchColor(const Color* pixels, Int count, Color color, std::uint64_t* bits) {
    using Colors = xsimd::batch<std::uint32_t, Arch>;
    for (; count >= 64; count -= 64, pixels += 64) {
      std::uint64_t word = 0;
#pragma GCC unroll 16
      for (std::size_t i = 0; i < 64; i += Colors::size)
        word |= (Colors::load_unaligned(&pixels[i].rgb) == color.rgb).mask() << i;
      *bits++ = word;
    }
    if (count > 0) *bits = 0;
    for (Int i = 0; i < count; ++i) *bits |= std::uint64_t{pixels[i] == color} << i;
  }
};

} // namespace pixelstep
