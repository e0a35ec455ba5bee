#include "core/check/cause_finder.hpp"

#include "core/base/error.hpp"

#include <algorithm>

namespace pixelstep::grading {
namespace {

/// For all the variations of one plan, in bytes kept or steps taken.
constexpr Int budget = 256'000'000;
constexpr std::size_t mostCauses = 4;

/// One slip that accounts for every wrong part.
std::optional<Cause> slipIn(const Answer& answer, Solution& solution, std::vector<const Reading*>& readings) {
  std::optional<Cause> cause;
  std::vector<const Reading*> used = readings;
  for (std::size_t i = 0; i < answer.size(); ++i) {
    if (matchIn(answer[i], solution) != nullptr) continue;
    std::optional<Cause> own = readings[i]->slipFrom(solution);
    // Only the likeliest reading of a table is tried, or some choice of columns would fit by chance.
    for (const std::unique_ptr<Reading>& other : answer[i]) {
      if (own || other.get() == readings[i] || other->kind() == Reading::Kind::Table) continue;
      own = other->slipFrom(solution);
      used[i] = other.get();
    }
    if (!own || (cause && cause->name != own->name)) return std::nullopt;
    cause = std::move(own);
  }
  if (cause) readings = std::move(used);
  return cause;
}

Cause combined(const Cause& varied, const Cause& slip) {
  return {slip.name + " + " + varied.name, slip.text + (varied.isOnlyConvention ? ", under " : ", and ") + varied.text,
          varied.advice + (varied.advice.empty() ? "" : " ") + slip.advice, varied.settings};
}

} // namespace

const Reading* matchIn(const Part& part, Solution& solution) {
  const auto found = std::ranges::find_if(part, [&](const auto& reading) { return reading->matches(solution); });
  return found == part.end() ? nullptr : found->get();
}

const CauseFinder::Plan& CauseFinder::planFor(const std::vector<const Reading*>& readings) {
  const auto count = [&](Reading::Kind kind) { return std::ranges::count(readings, kind, &Reading::kind); };
  const bool hasImage = count(Reading::Kind::Image) > 0;
  const bool hasPixels = count(Reading::Kind::Pixels) > 0;
  const bool onlyPixels = count(Reading::Kind::Image) + count(Reading::Kind::Pixels) == std::ssize(readings);
  const auto [entry, isNew] = plans_.try_emplace({hasImage, hasPixels, onlyPixels});
  Plan& plan = entry->second;
  if (!isNew) return plan;

  const Scene& scene = solution_.scene();
  plan.variations = variationsOf(scene, solution_.document(), onlyPixels, hasImage);
  Int cost = 1000 * std::ssize(scene.stages) + solution_.steps(budget) * (hasImage ? 1 : hasPixels ? 20 : 100);
  if (hasImage || hasPixels || scene.readsCanvas()) cost += 3 * scene.buffer().width * scene.buffer().height;
  for (const Stage& stage : scene.stages)
    if (stage.outcome.shape) cost += 1000 * static_cast<Int>(vertexCount(*stage.outcome.shape->paths));
  const auto most = static_cast<std::size_t>(std::clamp<Int>(budget / cost, 4, 2000));
  plan.isCutShort = plan.variations.size() > most;
  if (plan.isCutShort) plan.variations.resize(most);
  return plan;
}

bool CauseFinder::holds(const Variation& variation, const std::function<bool(Solution&)>& test) {
  if (progress_) progress_(0);
  const std::pair key(variation.settings, variation.mistake);
  auto known = solutions_.find(key);
  if (known == solutions_.end()) {
    Document document = solution_.document();
    document.conventions = withSettings(document.conventions, variation.settings);
    known = solutions_.try_emplace(key, std::move(document), variation.mistake, progress_).first;
  }
  try {
    return !known->second.scene().fault && test(known->second);
  } catch (const InputError&) {
    return false;
  }
}

void CauseFinder::find(const Answer& answer, const std::vector<std::size_t>& wrongParts,
                       std::vector<const Reading*>& readings, Report& report) {
  const Plan& plan = planFor(readings);
  std::vector<Cause>& causes = report.causes;
  const auto reproduces = [&](Solution& varied) {
    if (matchIn(answer[wrongParts[0]], varied) == nullptr) return false;
    std::vector<const Reading*> used;
    for (const Part& part : answer)
      if (used.emplace_back(matchIn(part, varied)) == nullptr) return false;
    if (causes.empty()) readings = std::move(used);
    return true;
  };
  const auto forEachOfSize = [&](std::size_t size, const auto& visit) {
    for (const Variation& variation : plan.variations)
      if (variation.size() == size && causes.size() < mostCauses) visit(variation);
  };
  const auto tryVariation = [&](const Variation& variation) {
    if (holds(variation, reproduces)) causes.push_back(variation.cause());
  };
  const auto tryWithSlip = [&](const Variation& variation) {
    std::optional<Cause> slip;
    const auto slips = [&](Solution& varied) { return (slip = slipIn(answer, varied, readings)).has_value(); };
    if (causes.empty() && holds(variation, slips)) causes.push_back(combined(variation.cause(), *slip));
  };

  forEachOfSize(1, tryVariation);
  if (!causes.empty()) return;
  if (std::optional<Cause> slip = slipIn(answer, solution_, readings)) return causes.push_back(std::move(*slip));
  forEachOfSize(2, tryVariation);
  if (causes.empty()) forEachOfSize(3, tryVariation);
  if (causes.empty()) forEachOfSize(1, tryWithSlip);
  if (!causes.empty()) return;
  if (plan.isCutShort) report.notes.emplace_back("Of the many combinations of causes, only the likeliest were tried.");

  // A cause that gives just the first wrong row may do so by chance, so it must give the two after it as well.
  const Reading& first = *readings[wrongParts[0]];
  if (first.kind() != Reading::Kind::Table) return;
  Int most = first.rowsAgreeing(solution_) + 2;
  for (const Variation& variation : plan.variations) {
    const auto goesFurther = [&](Solution& varied) {
      const Int rows = first.rowsAgreeing(varied);
      return std::exchange(most, std::max(most, rows)) < rows;
    };
    if (variation.size() > 2 || !holds(variation, goesFurther)) continue;
    causes = {variation.cause()};
    causes[0].upToRow = most;
  }
}

} // namespace pixelstep::grading
