#pragma once

#include "core/engine/mistakes.hpp"
#include "core/engine/run.hpp"
#include "core/trace/tracer.hpp"
#include "tests/support/traced.hpp"

#include <map>

namespace pixelstep {

/// What the steps of a scene's last item said and did.
struct Heard {
  using Texts = std::vector<std::string>;

  std::map<std::string, Texts> answers; ///< by the question's key
  std::map<std::string_view, Int> events;
  std::vector<Pixel> pixels;
  Texts verdicts; ///< on the watched pixel; or the item's remark, if no step met it
  Traced result;  ///< only its outcome
  Int deepest = 0;

  explicit Heard(const Document& document, Watch watch = {}) {
    const Scene scene = prepare(document, {}, watch.mistake).checked();
    watch.explainsFrom = 1;
    watch.onStep = [&](Int /*step*/, const Explanation& e) { hear(e); };
    watch.onWrite = [&](Pixel pixel, Int /*step*/) { pixels.push_back(pixel); };
    Surface surface;
    surface.reset(scene.buffer(), scene.background);
    for (std::size_t i = 0; i < scene.stages.size(); ++i) {
      const Stage& stage = scene.stages[i];
      const bool heeded = stage.item + 1 >= document.scene.size();
      const Canvas before = surface.canvas();
      Tracer tracer(surface, scene.buffer(), heeded ? watch : Watch());
      traceStage(scene, i, tracer);
      result.outcome = stage.outcome;
      if (i + 1 == scene.stages.size() && watch.pixel && verdicts.empty())
        verdicts.push_back(stage.runnable->remarkOn(*watch.pixel, scene.conventions, before).text());
    }
  }

  std::set<Pixel> pixelSet() const { return {pixels.begin(), pixels.end()}; }

private:
  void hear(const Explanation& e) {
    for (const Question& question : e.questions) answers[question.key].push_back(question.answer.text());
    for (const std::string_view event : e.events) ++events[event];
    if (e.asked) verdicts.push_back(e.verdict.text());
    for (const Variable& variable : e.variables)
      if (variable.name == "stack") deepest = std::max(deepest, variable.value.as<Number>()->floor());
  }
};

inline Heard slipped(const Document& document, const Mistake& mistake) {
  return Heard(document, {.mistake = &mistake});
}
inline Heard::Texts why(const Document& document, Pixel pixel) { return Heard(document, {.pixel = pixel}).verdicts; }

} // namespace pixelstep
