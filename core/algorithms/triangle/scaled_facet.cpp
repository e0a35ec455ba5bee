#include "core/algorithms/triangle/scaled_facet.hpp"

#include <cstdlib>
#include <numeric>

namespace pixelstep {
namespace {

constexpr Int largestDenominator = Int{1} << 30;
constexpr Int largestNumerator = Int{1} << 60;

template <std::size_t Count> struct CommonFractions {
  std::array<Int, Count> numerators{};
  Int denominator = 1;
};

/// The numbers, snapped, over one denominator, if Ints can hold them so.
template <std::size_t Count>
std::optional<CommonFractions<Count>> overOneDenominator(const std::array<const Number*, Count>& numbers) {
  std::array<Fraction, Count> fractions;
  CommonFractions<Count> common;
  for (std::size_t i = 0; i < Count; ++i) {
    const auto fraction = numbers[i]->isExact() ? numbers[i]->asFraction() : numbers[i]->snapped().asFraction();
    if (!fraction || fraction->denominator > largestDenominator) return std::nullopt;
    fractions[i] = *fraction;
    if (fraction->denominator != 1 && common.denominator % fraction->denominator != 0)
      common.denominator = std::lcm(common.denominator, fraction->denominator);
    if (common.denominator > largestDenominator) return std::nullopt;
  }
  for (std::size_t i = 0; i < Count; ++i) {
    const auto [numerator, denominator] = fractions[i];
    const Wide scaled = Wide{numerator} * (denominator == 1 ? common.denominator : common.denominator / denominator);
    if (scaled < -largestNumerator || scaled > largestNumerator) return std::nullopt;
    common.numerators[i] = static_cast<Int>(scaled);
  }
  return common;
}

/// No edge function is larger than this anywhere in the box, nor is any step of one.
Wide reachOf(const Coverage<Int>& coverage) {
  Wide reach = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    const LinearFunction<Int>& edge = coverage.edgeFunction(i);
    reach += std::abs(edge.atOrigin) + Wide{std::abs(edge.perX)} * coverage.box().width +
             Wide{std::abs(edge.perY)} * coverage.box().height;
  }
  return reach;
}

} // namespace

std::optional<ScaledCorners<Int>> scaledCorners(const std::array<const Point*, 3>& corners,
                                                const Number& sampleOffset) {
  const auto [a, b, c] = corners;
  const auto common = overOneDenominator<7>({&a->x, &b->x, &c->x, &a->y, &b->y, &c->y, &sampleOffset});
  if (!common) return std::nullopt;
  const auto moved = [&](std::size_t i) { return common->numerators[i] - common->numerators[6]; };
  const ScaledCorners<Int> scaled{{moved(0), moved(1), moved(2)}, {moved(3), moved(4), moved(5)}, common->denominator};
  return fitsInts(scaled) ? std::optional(scaled) : std::nullopt;
}

std::optional<ScaledShading> ScaledShading::of(const Coverage<Int>& coverage,
                                               const std::array<const Triple*, 3>& colors, ColorRounding rounding) {
  std::array<const Number*, 9> channels{};
  for (std::size_t i = 0; i < channels.size(); ++i) channels[i] = &(*colors[i % 3])[i / 3];
  const auto common = overOneDenominator(channels);
  if (!common) return std::nullopt;
  const auto& given = common->numerators;
  const auto biasFor = [&](Int denominator) { return rounding == ColorRounding::Nearest ? denominator / 2 : 0; };

  ScaledShading shading;
  const auto isLevel = [&](std::size_t i) { return given[i] == given[i + 1] && given[i] == given[i + 2]; };
  if (isLevel(0) && isLevel(3) && isLevel(6)) {
    const auto level = [&](std::size_t i) {
      return Ramp(given[i] + biasFor(common->denominator), 0, common->denominator);
    };
    shading.flat_ = ColorRamp({level(0), level(3), level(6)}).color();
    return shading;
  }

  Int largest = common->denominator;
  for (const Int numerator : given) largest = std::max(largest, std::abs(numerator));
  if (reachOf(coverage) > largestNumerator / largest) return std::nullopt;
  const Int sign = signOf(coverage.twiceArea());
  const Int denominator = sign * coverage.twiceArea() * common->denominator;
  shading.origin_ = coverage.box().origin;
  for (std::size_t c = 0; c < 3; ++c) {
    LinearFunction<Int>& numerator = shading.numerators_[c];
    numerator = coverage.weighted({sign * given[3 * c], sign * given[3 * c + 1], sign * given[3 * c + 2]});
    numerator.atOrigin += biasFor(denominator);
    shading.alongRow_[c] = Ramp(0, numerator.perX, denominator);
  }
  return shading;
}

} // namespace pixelstep
