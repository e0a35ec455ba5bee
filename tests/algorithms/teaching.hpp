#pragma once

// For the tests of what an algorithm explains, asks and gets wrong on purpose.

#include "core/engine/mistakes.hpp"
#include "core/engine/run.hpp"
#include "core/study/story.hpp"
#include "core/trace/tracer.hpp"
#include "tests/support/traced.hpp"

#include <map>

namespace pixelstep {

using Texts = std::vector<std::string>;

/// All that one stage of a document does, with or without a mistake.
struct Lesson {
  Traced traced;
  std::map<std::string, Texts> answers; ///< by key, in order
  std::vector<std::string_view> events;
};

/// `stage` names one of an item with parts. Otherwise it is the last.
inline Lesson lessonOf(const Document& document, const Mistake* mistake = nullptr, std::string_view stage = {}) {
  const Scene scene = prepare(document, {}, mistake).checked();
  std::size_t index = scene.stages.size() - 1;
  while (!stage.empty() && scene.stages.at(index).part->about().name != stage) --index;
  Lesson lesson{
      {scene.stages[index].part->listing(scene.conventions).columns, {}, {}, scene.stages[index].outcome, {}}, {}, {}};
  const auto hear = [&](Int /*step*/, const Explanation& e) {
    for (const Question& question : e.questions) lesson.answers[question.key].push_back(question.answer.text());
    lesson.events.insert(lesson.events.end(), e.events.begin(), e.events.end());
  };
  Surface surface;
  surface.reset(scene.buffer(), scene.background);
  Tracer tracer(surface, scene.buffer(),
                {.firstRow = 0,
                 .onRow = [&](Row row, Int) { lesson.traced.rows.push_back(std::move(row)); },
                 .onWrite = [&](Pixel pixel, Int) { lesson.traced.pixels.push_back(pixel); },
                 .onStep = hear,
                 .explainsFrom = 1,
                 .mistake = mistake});
  traceStage(scene, index, tracer);
  return lesson;
}

/// The verdict of each step that writes or rejects the pixel, and the remark of each stage that does neither.
inline Texts verdictsOn(const Document& document, Pixel pixel) {
  Texts verdicts;
  tellStory(prepare(document).checked(), pixel, 0, [&](const StoryLine& line) {
    verdicts.push_back((line.kind == StoryLine::Kind::Write ? "drawn: " : "") + line.why.text());
  });
  return verdicts;
}

} // namespace pixelstep
