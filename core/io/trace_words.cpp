#include "core/io/trace_words.hpp"

#include "core/base/text.hpp"
#include "core/engine/run.hpp"

namespace pixelstep {

Option settingOf(const Field& convention) {
  if (const auto* choice = std::get_if<ChoiceSlot>(&convention.slot)) return choice->options[*choice->index];
  const std::string& text = *std::get<TextSlot>(convention.slot).text;
  return {text, text};
}

std::string settingsText(Conventions conventions, const std::vector<std::string_view>& names) {
  const Fields fields = conventions.fields();
  std::vector<std::string> settings;
  settings.reserve(names.size());
  for (const std::string_view name : names)
    settings.push_back(std::string(name).append("=").append(settingOf(fieldNamed(fields, name, "convention")).name));
  return joined(settings, ", ");
}

std::string headingOf(const Scene& scene, std::size_t stage) {
  const Item& part = *scene.stages[stage].part;
  const std::string settings = settingsText(scene.conventions, part.listing(scene.conventions).conventions);
  return std::string(part.about().title) + (settings.empty() ? "" : " (" + settings + ")");
}

std::vector<std::string> openingOf(const Scene& scene, std::size_t stage, Notation notation) {
  std::vector<std::string> lines;
  if (scene.countsSamples(stage))
    lines.push_back(phrase("Coordinates count samples, {} × {} to a pixel.", scene.samples, scene.samples).text());
  const ItemPtr& item = scene.stages[stage].runnable;
  if (!item) lines.emplace_back("Switched off.");
  if (!item || item->about().readsCanvas || item->about().output == Output::Geometry) return lines;
  Explanation first;
  Surface unused;
  Tracer tracer(unused, scene.buffer(), {.stopAtStep = 1, .explanation = &first, .draws = false});
  try {
    traceStage(scene, stage, tracer);
  } catch (const StopTracing&) {
    for (const Value* line : {&first.sentence, &first.working})
      if (!line->empty()) lines.push_back(line->text(notation));
  }
  return lines;
}

} // namespace pixelstep
