#include "core/study/problem.hpp"

#include "core/base/dice.hpp"
#include "core/base/error.hpp"
#include "core/base/format.hpp"
#include "core/base/text.hpp"
#include "core/engine/registry.hpp"
#include "core/engine/run.hpp"

#include <map>
#include <set>

namespace pixelstep {
namespace {

constexpr int triesForOne = 3000;

std::optional<Problem> attempt(const ProblemRequest& request, Dice& dice) {
  std::unique_ptr<Item> item = makeItem(request.algorithm);
  std::optional<Posed> posed = item->pose(dice, request.conventions);
  if (!posed) return std::nullopt;
  Problem problem{{}, std::move(posed->task)};
  Document& document = problem.document;
  document.title = item->about().title;
  document.notes = problem.task.text({.typographic = true});
  document.conventions = request.conventions;
  document.scene = std::move(posed->before);
  document.view.item = document.scene.size();
  document.scene.push_back(std::move(item));
  document.canvas.box = posed->canvas ? *posed->canvas : fittedCanvas(document);
  return problem;
}

/// How often each kind of event happens in the last item.
std::map<std::string_view, Int> eventsOf(const Scene& scene) {
  std::map<std::string_view, Int> counts;
  Surface surface;
  surface.reset(scene.buffer(), scene.background);
  const auto count = [&](Int /*step*/, const Explanation& e) {
    for (const std::string_view event : e.events) ++counts[event];
  };
  Tracer tracer(surface, scene.buffer(), {.onStep = count, .explainsFrom = 1, .terse = true});
  for (std::size_t stage = 0; stage < scene.stages.size(); ++stage) {
    if (stage == scene.firstStageOf(scene.stages.back().item)) counts.clear();
    traceStage(scene, stage, tracer);
  }
  return counts;
}

bool isWorthAsking(const Problem& problem, const std::vector<Trait>& wanted) {
  const Scene scene = prepare(problem.document);
  if (scene.fault) return false;
  std::map<std::string_view, Int> events = eventsOf(scene);
  return std::ranges::all_of(wanted, [&](const Trait& trait) {
    return events[trait.event] >= trait.least && events[trait.event] <= trait.most;
  });
}

} // namespace

std::vector<Trait> traitsOf(std::string_view algorithm, const Conventions& conventions) {
  return makeItem(algorithm)->traits(conventions);
}

std::vector<Problem> poseProblems(const ProblemRequest& request, std::uint64_t seed, std::size_t count) {
  const std::string name(makeItem(request.algorithm)->about().name);
  const std::vector<Trait> known = traitsOf(name, request.conventions);
  std::vector<std::string_view> names(known.size());
  std::ranges::transform(known, names.begin(), &Trait::name);
  if (known.empty() && !request.traits.empty()) throw InputError(name + " has no constraints to choose from");
  std::vector<Trait> wanted;
  wanted.reserve(request.traits.size());
  for (const std::string& trait : request.traits) wanted.push_back(known[indexOfName(trait, names, "constraint")]);

  Dice dice(seed);
  std::vector<Problem> problems;
  std::set<std::string> asked;
  for (int tries = 0; problems.size() < count; ++tries) {
    if (tries == triesForOne)
      throw InputError(formatted("{} has {} {}{}", name,
                                 problems.empty() ? "no" : "only " + std::to_string(problems.size()),
                                 problems.size() > 1 ? "different questions" : "question",
                                 wanted.empty() ? "" : " with " + joined(request.traits, " and ")));
    std::optional<Problem> problem = attempt(request, dice);
    if (!problem || !isWorthAsking(*problem, wanted) || !asked.insert(problem->document.notes).second) continue;
    problems.push_back(std::move(*problem));
    tries = 0;
  }
  return problems;
}

} // namespace pixelstep
